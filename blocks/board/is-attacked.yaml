format: 1
order: 40
needs: [takes]
exits: [yes, no]
example: {moves: a2a3 b7b6 h2h3 b6b5, move: a3a4, exit: yes, score: 0}
wording:
  en: |
    name = Attacked?
    sentence = Is the piece attacked where it lands?
    help = Asks whether one of the opponent’s pieces covers that square after this move. In a game from a file: whether the opponent’s next move can capture or flip the piece.
    because = the piece is { $exit ->
       *[yes] attacked
        [no] not attacked
      } there
  de: |
    name = Angegriffen?
    sentence = Wird die Figur am Ziel angegriffen?
    help = Fragt, ob eine gegnerische Figur dieses Feld nach dem Zug im Visier hat. In einem Spiel aus einer Datei: ob der nächste Zug des Gegners die Figur schlagen oder umdrehen kann.
    because = die Figur wird dort { $exit ->
       *[yes] angegriffen
        [no] nicht angegriffen
      }
