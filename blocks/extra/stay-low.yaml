format: 1
order: 2
needs: [gravity]
parameters:
  points: {kind: number, default: 10}
exits: [next]
example: {moves: 4 4, move: 4, exit: next, score: -20}
script: |
  if legal { score -= points * (row - 1); }
wording:
  en: |
    name = Stay low
    sentence = Take off { $points } for each token below
    help = Takes points away for each token that this move would lie on, so that the board fills evenly.
    because = it lands high up
  de: |
    name = Unten bleiben
    sentence = Zieh { $points } je Stein darunter ab
    help = Zieht für jeden Stein Punkte ab, auf dem dieser Zug liegen würde. So füllt sich das Brett gleichmäßig.
    because = er landet weit oben
