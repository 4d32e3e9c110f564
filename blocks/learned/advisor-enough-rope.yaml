format: 1
order: 7
needs: [turns, lines]
exits: [next]
example: {moves: 4, move: 4, exit: next, score: 0}
wording:
  en: |
    name = Enough Rope
    sentence = Enough Rope: leave them their losing move
    help = One of Hoyle’s Advisors. Vetoes taking a place where the opponent would lose at once, unless that move has done well before or all others lose.
    because = Enough Rope: leave them their losing move
  de: |
    name = Falle lassen
    sentence = Falle lassen: ihnen ihren Verlustzug lassen
    help = Einer von Hoyles Beratern. Verbietet ein Feld, auf dem der Gegner sofort verlieren würde, außer der Zug hat sich bewährt oder alle anderen verlieren.
    because = Falle lassen: ihnen ihren Verlustzug lassen
