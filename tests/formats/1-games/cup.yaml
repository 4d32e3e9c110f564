format: 1
name: Cup
game: three
games: 4
seed: 7
players: [hand-ins/, random]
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
