format: 1
order: 17
needs: [turns, placing]
parameters:
  points: {kind: number, default: 50}
exits: [next]
example: {move: 4, exit: next, score: 0}
wording:
  en: |
    name = Start
    sentence = Start: open as they did ({ $points })
    help = One of Hoyle’s Advisors. In my first turn, votes for an opening that the opponent has won or drawn with. A vote is worth up to its points.
    because = Start: open as they did
  de: |
    name = Eröffnung
    sentence = Eröffnung: eröffnen wie sie ({ $points })
    help = Einer von Hoyles Beratern. Stimmt in meinem ersten Zug für eine Eröffnung, mit der der Gegner nicht verloren hat. Eine Stimme zählt bis zu seinen Punkten.
    because = Eröffnung: eröffnen wie sie
