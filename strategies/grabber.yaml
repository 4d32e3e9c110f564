format: 1
name: Grabber
game: dots-and-boxes
about: Closes a box when it can, and otherwise draws any line.
start: box
nodes:
  box:
    block: closes-box
    exits: {yes: take-it}
  take-it:
    block: change-score
    with: {how: increase, value: 1000}
