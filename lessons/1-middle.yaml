format: 1
game: connect-four
palette: [prefer-center]
goal:
  against: random
  games: 100
  like:
    start: centre
    nodes:
      centre: {block: prefer-center, with: {points: 100}}
solution:
  start: centre
  nodes:
    centre: {block: prefer-center, with: {points: 100}}
wording:
  en: |
    name = Always play the middle
    task = A strategy gives every column points, and plays the one with the most. Make it play column 4 whenever there is room.
    hint-1 = Drag “Prefer the centre” onto the canvas, or just tap or click it. The first block is wired to Start for you.
    hint-2 = Look at the numbers above the board. The filled one is the move that will be played.
  de: |
    name = Immer in die Mitte
    task = Eine Strategie gibt jeder Spalte Punkte und spielt die mit den meisten. Lass sie Spalte 4 spielen, solange dort Platz ist.
    hint-1 = Zieh „Mitte bevorzugen“ auf die Fläche, oder tippe oder klicke den Block einfach an. Der erste Block wird von selbst mit dem Start verbunden.
    hint-2 = Schau auf die Zahlen über dem Brett. Die ausgefüllte ist der Zug, der gespielt wird.
