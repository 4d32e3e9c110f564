format: 1
order: 1
exits: [first, second, third, fourth, done]
passes: [first, second, third, fourth]
example: {move: 1, exit: done, score: 0}
wording:
  en: |
    name = Rules in turn
    sentence = Run each of these rules in turn
    help = Runs the blocks at “1”, then those at “2”, and so on, however each rule ends. So no rule can skip another by mistake. Each rule sees the board as it was here, and the points add up.
    word-first = 1
    word-second = 2
    word-third = 3
    word-fourth = 4
  de: |
    name = Regeln nacheinander
    sentence = Prüfe diese Regeln nacheinander
    help = Führt die Blöcke an „1“ aus, dann die an „2“ und so weiter, egal wie jede Regel endet. So überspringt keine Regel aus Versehen eine andere. Jede sieht das Brett wie hier, und die Punkte sammeln sich.
    word-first = 1
    word-second = 2
    word-third = 3
    word-fourth = 4
