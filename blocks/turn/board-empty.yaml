format: 1
order: 1
hidden-with: [market]
exits: [yes, no]
example: {moves: 4, move: 1, exit: no, score: 0}
wording:
  en: |
    name = Board empty?
    sentence = Is the board empty?
    help = Asks whether no move has been played yet. Use it to choose your opening move.
    because = the board is { $exit ->
       *[yes] empty
        [no] not empty
      }
  de: |
    name = Brett leer?
    sentence = Ist das Brett leer?
    help = Fragt, ob noch kein Zug gespielt wurde. So wählst du deinen Eröffnungszug.
    because = das Brett ist { $exit ->
       *[yes] leer
        [no] nicht leer
      }
