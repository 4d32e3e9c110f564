format: 1
order: 15
needs: [turns, placing]
parameters:
  points: {kind: number, default: 5}
exits: [next]
example: {move: 4, exit: next, score: 0}
wording:
  en: |
    name = Leery
    sentence = Leery: distrust unlucky places ({ $points })
    help = One of Hoyle’s Advisors. Votes against a place that has mostly led to losses in this turn, whatever the rest of the board was. A vote is worth up to its points.
    because = Leery: distrust unlucky places
  de: |
    name = Argwohn
    sentence = Argwohn: Unglücksfeldern misstrauen ({ $points })
    help = Einer von Hoyles Beratern. Stimmt gegen ein Feld, das in diesem Zug meist zum Verlust geführt hat, egal wie der Rest des Bretts aussah. Eine Stimme zählt bis zu seinen Punkten.
    because = Argwohn: Unglücksfeldern misstrauen
