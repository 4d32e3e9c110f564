format: 1
name: Owl
game: three
start: finish
nodes:
  finish:
    block: sudden-death
game-rules:
  format: 1
  name: Three
  about: "Three in a row, around a hole."
  shape: square
  size: 4
  holes:
    - b2
  moves:
    - place
  ends:
    - win:
        line: 3
