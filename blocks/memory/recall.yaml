format: 1
order: 3
parameters:
  slot: {choices: [a, b, c, d]}
  weight: {kind: number, default: 1}
exits: [next]
example: {move: 1, exit: next, score: 0}
wording:
  en: |
    name = Score a number
    sentence = Increase score by { $weight } × { $slot-word }
    help = Adds a remembered number, times the weight, to the score.
    because = the remembered number { $slot-word }
    word-slot = Letter
    word-a = A
    word-b = B
    word-c = C
    word-d = D
  de: |
    name = Zahl zu Punkten
    sentence = Erhöhe Punkte um { $weight } × { $slot-word }
    help = Addiert eine gemerkte Zahl mal das Gewicht zu den Punkten.
    because = die gemerkte Zahl { $slot-word }
    word-slot = Buchstabe
    word-a = A
    word-b = B
    word-c = C
    word-d = D
