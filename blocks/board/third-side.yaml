format: 1
order: 31
needs: [boxes]
exits: [yes, no]
example: {moves: a1-a2 a1-b1, move: b1-b2, exit: yes, score: 0}
wording:
  en: |
    name = Third side?
    sentence = Does it draw a box’s third side?
    help = A box with three sides can be closed by whoever moves next.
    because = it draws { $exit ->
       *[yes] a third side
        [no] no third side
      }
  de: |
    name = Dritte Seite?
    sentence = Zeichnet er eine dritte Seite?
    help = Ein Kästchen mit drei Seiten kann schließen, wer als Nächstes zieht.
    because = er zeichnet { $exit ->
       *[yes] eine dritte Seite
        [no] keine dritte Seite
      }
