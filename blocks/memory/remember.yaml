format: 1
order: 1
parameters:
  slot: {choices: [a, b, c, d]}
  how: {choices: [increase, set, score]}
  value: {kind: number, default: 1}
exits: [next]
example: {move: 1, exit: next, score: 0}
wording:
  en: |
    name = Remember a number
    sentence = { $how ->
       *[increase] Increase { $slot-word } by { $value }
        [set] Set { $slot-word } to { $value }
        [score] Remember the score as { $slot-word }
      }
    help = Keeps a number under the letter A, B, C or D, to count with or to compare later. All four start at 0 for each move that is rated, and a sub-strategy has its own.
    word-slot = Letter
    word-score = copy the score
    word-a = A
    word-b = B
    word-c = C
    word-d = D
  de: |
    name = Zahl merken
    sentence = { $how ->
       *[increase] Erhöhe { $slot-word } um { $value }
        [set] Setze { $slot-word } auf { $value }
        [score] Merke die Punkte als { $slot-word }
      }
    help = Merkt sich eine Zahl unter dem Buchstaben A, B, C oder D, zum Zählen oder späteren Vergleichen. Alle vier beginnen für jeden bewerteten Zug bei 0, und eine Teilstrategie hat ihre eigenen.
    word-slot = Buchstabe
    word-score = Punkte kopieren
    word-a = A
    word-b = B
    word-c = C
    word-d = D
