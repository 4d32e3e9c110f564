format: 1
order: 14
needs: [turns, placing]
parameters:
  points: {kind: number, default: 100}
exits: [next]
example: {move: 4, exit: next, score: 0}
wording:
  en: |
    name = Copycat
    sentence = Copycat: copy what worked for them ({ $points })
    help = One of Hoyle’s Advisors. Votes for a move that the opponent has made in my place, in a game that it won or drew. A vote is worth up to its points.
    because = Copycat: copy what worked for them
  de: |
    name = Nachahmer
    sentence = Nachahmer: nachmachen, was ihnen half ({ $points })
    help = Einer von Hoyles Beratern. Stimmt für einen Zug, den der Gegner an meiner Stelle gemacht hat, ohne zu verlieren. Eine Stimme zählt bis zu seinen Punkten.
    because = Nachahmer: nachmachen, was ihnen half
