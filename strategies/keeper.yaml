format: 1
name: Keeper
game: dots-and-boxes
about: Takes every box, and gives away as few as it can.
start: box
nodes:
  box:
    block: closes-box
    exits: {yes: take-it, no: gift}
  take-it:
    block: change-score
    with: {how: increase, value: 1000}
  gift:
    block: chain-given
    with: {points: 100}
