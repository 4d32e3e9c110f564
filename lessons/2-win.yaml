format: 1
game: connect-four
palette: [prefer-center, sudden-death]
begin:
  start: centre
  nodes:
    centre: {block: prefer-center, with: {points: 100}}
goal:
  against: random
  games: 100
  like:
    start: finish
    nodes:
      finish: {block: sudden-death, with: {points: 1000000}}
solution:
  start: centre
  nodes:
    centre: {block: prefer-center, with: {points: 100}, exits: {next: finish}}
    finish: {block: sudden-death, with: {points: 1000000}}
wording:
  en: |
    name = Never miss a win
    task = This strategy loves the middle so much that it overlooks its own four in a row. Make it win whenever it can.
    hint-1 = Add “Sudden death”.
    hint-2 = A block runs only if a wire leads to it. Drag from the dot under “next” to the new block.
  de: |
    name = Keinen Sieg verpassen
    task = Diese Strategie liebt die Mitte so sehr, dass sie ihre eigene Viererreihe übersieht. Lass sie gewinnen, wann immer sie kann.
    hint-1 = Füge „Sofort gewinnen“ hinzu.
    hint-2 = Ein Block läuft nur, wenn eine Leitung hinführt. Zieh vom Punkt unter „weiter“ zum neuen Block.
