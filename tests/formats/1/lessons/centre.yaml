format: 1
game: tic-tac-toe
palette: [prefer-center, sudden-death]
begin:
  start: a
  nodes:
    a: {block: sudden-death}
goal:
  against: random
  games: 20
  opening: 1
  win: 40
  like:
    start: a
    nodes:
      a: {block: prefer-center}
solution:
  start: a
  nodes:
    a: {block: prefer-center}
wording:
  en: |
    name = The centre
    task = Take it when it is free.
    hint-1 = One block is enough.
