format: 1
order: 30
needs: [boxes]
exits: [yes, no]
example: {moves: a1-a2 a1-b1 b1-b2, move: a2-b2, exit: yes, score: 0}
wording:
  en: |
    name = Closes a box?
    sentence = Does it close a box?
    help = Asks whether this line is the fourth side of a box. Whoever closes a box gets it, and moves again.
    because = it closes { $exit ->
       *[yes] a box
        [no] no box
      }
  de: |
    name = Schließt ein Kästchen?
    sentence = Schließt er ein Kästchen?
    help = Fragt, ob dieser Strich die vierte Seite eines Kästchens ist. Wer ein Kästchen schließt, bekommt es und zieht noch einmal.
    because = er schließt { $exit ->
       *[yes] ein Kästchen
        [no] kein Kästchen
      }
