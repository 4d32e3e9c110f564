format: 1
order: 1
needs: [turns]
hidden-with: [boxes]
parameters:
  points: {kind: number, default: 1000000}
exits: [next, decided]
example: {moves: 1 2 1 2 1 2, move: 1, exit: decided, score: 1000000}
wording:
  en: |
    name = Victory
    sentence = Victory: win at once ({ $points })
    help = One of Hoyle’s Advisors. Decides for a move that wins at once. It sets the score to its points, and leaves by “decided”.
    because = Victory: win at once
  de: |
    name = Sieg
    sentence = Sieg: sofort gewinnen ({ $points })
    help = Einer von Hoyles Beratern. Entscheidet sich für einen Zug, der sofort gewinnt. Er setzt die Punktzahl auf seine Punkte und geht bei „entschieden“ weiter.
    because = Sieg: sofort gewinnen
