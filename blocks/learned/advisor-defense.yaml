format: 1
order: 11
needs: [turns, lines]
parameters:
  points: {kind: number, default: 10}
exits: [next]
example: {moves: 1 2 1 2 1, move: 1, exit: next, score: 10}
wording:
  en: |
    name = Defense
    sentence = Defense: spoil their best row ({ $points })
    help = One of Hoyle’s Advisors. Votes for a move in the row that the opponent has come furthest with. A vote is worth up to its points.
    because = Defense: spoil their best row
  de: |
    name = Abwehr
    sentence = Abwehr: ihre beste Reihe stören ({ $points })
    help = Einer von Hoyles Beratern. Stimmt für einen Zug in der Reihe, mit der der Gegner am weitesten ist. Eine Stimme zählt bis zu seinen Punkten.
    because = Abwehr: ihre beste Reihe stören
