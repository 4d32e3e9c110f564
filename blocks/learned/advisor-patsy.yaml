format: 1
order: 16
needs: [turns, placing]
parameters:
  points: {kind: number, default: 2}
exits: [next]
example: {move: 4, exit: next, score: 0}
wording:
  en: |
    name = Patsy
    sentence = Patsy: make the winners’ patterns ({ $points })
    help = One of Hoyle’s Advisors. Looks at the cells around the move. Votes for a pattern that winners and drawers have made, and against one that losers have. A vote is worth up to its points.
    because = Patsy: make the winners’ patterns
  de: |
    name = Muster
    sentence = Muster: Muster der Sieger legen ({ $points })
    help = Einer von Hoyles Beratern. Schaut auf die Felder um den Zug. Stimmt für ein Muster, mit dem gewonnen oder remis gespielt wurde, und gegen eines der Verlierer. Eine Stimme zählt bis zu seinen Punkten.
    because = Muster: Muster der Sieger legen
