format: 1
name: Flipper
game: reversi
about: Flips as many discs as it can.
start: flip
nodes:
  flip:
    block: captures
    with: {points: 1}
