format: 1
order: 4
needs: [turns, deciding-moves, shared-moves]
hidden-with: [boxes]
parameters:
  points: {kind: number, default: 10000}
exits: [next, decided]
example: {moves: 1 2 1 2 1, move: 1, exit: decided, score: 10000}
wording:
  en: |
    name = Panic
    sentence = Panic: block their win ({ $points })
    help = One of Hoyle’s Advisors. Decides for a move with which the opponent would win. It sets the score to its points, and leaves by “decided”.
    because = Panic: block their win
  de: |
    name = Panik
    sentence = Panik: ihren Sieg verhindern ({ $points })
    help = Einer von Hoyles Beratern. Entscheidet sich für einen Zug, mit dem der Gegner gewinnen würde. Er setzt die Punktzahl auf seine Punkte und geht bei „entschieden“ weiter.
    because = Panik: ihren Sieg verhindern
