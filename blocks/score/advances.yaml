format: 1
order: 41
needs: [moving-pieces]
parameters:
  points: {kind: number, default: 10}
exits: [yes, no]
example: {move: a2a3, exit: yes, score: 10}
wording:
  en: |
    name = Advances
    sentence = If it advances, add { $points } for each row
    help = Counts the rows by which the piece comes nearer to the opponent’s side.
    because = it { $exit ->
       *[yes] advances
        [no] does not advance
      }
  de: |
    name = Rückt vor
    sentence = Rückt er vor, gib { $points } je Reihe
    help = Zählt die Reihen, um die die Figur der gegnerischen Seite näher kommt.
    because = er rückt { $exit ->
       *[yes] vor
        [no] nicht vor
      }
