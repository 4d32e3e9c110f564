format: 1
order: 3
hidden-with: [market]
exits: [each, done]
passes: [each]
example: {move: 4, exit: done, score: 0}
wording:
  en: |
    name = For each move
    sentence = For each possible move
    help = Runs the blocks at “each” once for every possible move, which is then the move that they ask about. The points still go to the move being rated. Then it goes on at “done”.
  de: |
    name = Für jeden Zug
    sentence = Für jeden möglichen Zug
    help = Führt die Blöcke an „jeweils“ für jeden möglichen Zug einmal aus; sie fragen dann nach diesem Zug. Die Punkte bekommt weiter der Zug, der gerade bewertet wird. Danach geht es bei „fertig“ weiter.
