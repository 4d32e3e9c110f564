format: 1
order: 40
needs: [takes]
parameters:
  points: {kind: number, default: 100}
exits: [yes, no]
example: {moves: a2a3 b7b6 a3a4 b6b5, move: a4b5, exit: yes, score: 100}
wording:
  en: |
    name = Takes pieces
    sentence = If it takes pieces, add { $points } for each
    help = Counts the opponent’s pieces that this move captures or flips. In chess a knight or a bishop counts 3 times, a rook 5 times and a queen 9 times.
    because = it takes { $exit ->
       *[yes] pieces
        [no] nothing
      }
  de: |
    name = Erobert Figuren
    sentence = Erobert er Figuren, gib { $points } für jede
    help = Zählt die gegnerischen Figuren, die dieser Zug schlägt oder umdreht. Im Schach zählen Springer und Läufer dreifach, ein Turm fünffach und eine Dame neunfach.
    because = er erobert { $exit ->
       *[yes] Figuren
        [no] nichts
      }
