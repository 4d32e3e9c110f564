format: 1
order: 9
needs: [turns, lines]
parameters:
  points: {kind: number, default: 10}
exits: [next]
example: {move: 4, exit: next, score: 7.5}
wording:
  en: |
    name = Greedy
    sentence = Greedy: further several rows ({ $points })
    help = One of Hoyle’s Advisors. Votes for a move that lies in more than one row that I can still win with. A vote is worth up to its points.
    because = Greedy: further several rows
  de: |
    name = Gier
    sentence = Gier: mehrere Reihen voranbringen ({ $points })
    help = Einer von Hoyles Beratern. Stimmt für einen Zug, der in mehr als einer Reihe liegt, mit der ich noch gewinnen kann. Eine Stimme zählt bis zu seinen Punkten.
    because = Gier: mehrere Reihen voranbringen
