format: 1
order: 41
needs: [captures]
exits: [yes, no]
example: {move: a2a3, exit: yes, score: 0}
wording:
  en: |
    name = Defended?
    sentence = Is the piece defended where it lands?
    help = Asks whether another of my pieces could capture back on that square.
    because = the piece is { $exit ->
       *[yes] defended
        [no] not defended
      } there
  de: |
    name = Gedeckt?
    sentence = Ist die Figur am Ziel gedeckt?
    help = Fragt, ob eine andere meiner Figuren auf diesem Feld zurückschlagen könnte.
    because = die Figur ist dort { $exit ->
       *[yes] gedeckt
        [no] nicht gedeckt
      }
