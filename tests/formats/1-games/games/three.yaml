# A small game, with a hole.
format: 1
name: Three
about: Three in a row, around a hole.
size: 4
holes: [b2]
moves: [place]
ends:
  - win: {line: 3}
