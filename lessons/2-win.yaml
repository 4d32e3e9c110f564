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
  start: finish
  nodes:
    finish: {block: sudden-death, with: {points: 1000000}, exits: {next: centre}}
    centre: {block: prefer-center, with: {points: 100}}
wording:
  en: |
    name = Never miss a win
    task = This strategy loves the middle so much that it overlooks its own four in a row. Make it win whenever it can.
    hint-1 = Add “Sudden death”.
    hint-2 = “Sudden death” belongs at the start, with everything else wired to its “next”. Drop it on the wire under “Start”.
  de: |
    name = Keinen Sieg verpassen
    task = Diese Strategie liebt die Mitte so sehr, dass sie ihre eigene Viererreihe übersieht. Lass sie gewinnen, wann immer sie kann.
    hint-1 = Füge „Sofort gewinnen“ hinzu.
    hint-2 = „Sofort gewinnen“ gehört an den Start, und alles andere an sein „weiter“. Zieh den Block auf die Leitung unter „Start“.
