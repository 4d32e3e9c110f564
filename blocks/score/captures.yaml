format: 1
order: 40
needs: [captures]
parameters:
  points: {kind: number, default: 100}
exits: [yes, no]
example: {moves: a2a3 b7b6 a3a4 b6b5, move: a4b5, exit: yes, score: 100}
wording:
  en: |
    name = Captures
    sentence = If it captures, add { $points } for each pawn’s worth
    help = In chess a knight or a bishop is worth 3 pawns, a rook 5 and a queen 9. In Breakthrough each piece is worth 1.
    because = it captures { $exit ->
       *[yes] a piece
        [no] nothing
      }
  de: |
    name = Schlägt
    sentence = Schlägt er, gib { $points } je Bauernwert
    help = Im Schach sind Springer und Läufer 3 Bauern wert, ein Turm 5 und eine Dame 9. In Breakthrough zählt jede Figur 1.
    because = er schlägt { $exit ->
       *[yes] eine Figur
        [no] nichts
      }
