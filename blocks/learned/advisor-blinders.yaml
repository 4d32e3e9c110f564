format: 1
order: 10
needs: [turns, lines]
parameters:
  points: {kind: number, default: 5}
exits: [next]
example: {moves: 1 2 1 2 1 2, move: 1, exit: next, score: 5}
wording:
  en: |
    name = Blinders
    sentence = Blinders: further my best row ({ $points })
    help = One of Hoyle’s Advisors. Votes for a move in the row that I have come furthest with, whatever the opponent plans. A vote is worth up to its points.
    because = Blinders: further my best row
  de: |
    name = Scheuklappen
    sentence = Scheuklappen: meine beste Reihe voranbringen ({ $points })
    help = Einer von Hoyles Beratern. Stimmt für einen Zug in der Reihe, mit der ich am weitesten bin, egal was der Gegner plant. Eine Stimme zählt bis zu seinen Punkten.
    because = Scheuklappen: meine beste Reihe voranbringen
