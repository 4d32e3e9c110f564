format: 1
order: 12
needs: [turns, placing]
parameters:
  points: {kind: number, default: 100}
exits: [next]
example: {move: 4, exit: next, score: 0}
wording:
  en: |
    name = Again
    sentence = Again: repeat what went well ({ $points })
    help = One of Hoyle’s Advisors. Votes for a move to a position that I have moved to before, in a game that I won or drew. A vote is worth up to its points.
    because = Again: repeat what went well
  de: |
    name = Noch einmal
    sentence = Noch einmal: wiederholen, was gut ging ({ $points })
    help = Einer von Hoyles Beratern. Stimmt für einen Zug in eine Stellung, in die ich schon einmal gezogen bin, ohne zu verlieren. Eine Stimme zählt bis zu seinen Punkten.
    because = Noch einmal: wiederholen, was gut ging
