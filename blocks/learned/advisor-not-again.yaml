format: 1
order: 13
needs: [turns, placing]
parameters:
  points: {kind: number, default: 40}
exits: [next]
example: {move: 4, exit: next, score: 0}
wording:
  en: |
    name = Not Again
    sentence = Not Again: avoid what went badly ({ $points })
    help = One of Hoyle’s Advisors. Votes against a move to a position that I have moved to before, and mostly lost. A vote is worth up to its points.
    because = Not Again: avoid what went badly
  de: |
    name = Nicht noch einmal
    sentence = Nicht noch einmal: meiden, was schlecht ging ({ $points })
    help = Einer von Hoyles Beratern. Stimmt gegen einen Zug in eine Stellung, in die ich schon gezogen bin und meist verloren habe. Eine Stimme zählt bis zu seinen Punkten.
    because = Nicht noch einmal: meiden, was schlecht ging
