format: 1
order: 2
needs: [turns]
hidden-with: [boxes]
parameters:
  points: {kind: number, default: 100000}
exits: [next, decided]
example: {moves: 4, move: 4, exit: next, score: 0}
wording:
  en: |
    name = Win
    sentence = Win: a win that I remember ({ $points })
    help = One of Hoyle’s Advisors. Decides for a move to a position that it has learned is a sure win. It sets the score to its points, and leaves by “decided”.
    because = Win: a win that I remember
  de: |
    name = Gewinn
    sentence = Gewinn: ein Sieg, den ich kenne ({ $points })
    help = Einer von Hoyles Beratern. Entscheidet sich für einen Zug in eine Stellung, die es als sicheren Sieg gelernt hat. Er setzt die Punktzahl auf seine Punkte und geht bei „entschieden“ weiter.
    because = Gewinn: ein Sieg, den ich kenne
