format: 1
name: Corner Hunter
game: reversi
about: Takes corners, keeps away from the cells next to them, and otherwise plays like Flipper.
start: corner
nodes:
  corner:
    block: cell-is
    with: {place: corner}
    exits: {yes: take-it, no: beside}
  take-it:
    block: change-score
    with: {how: increase, value: 1000}
    exits: {next: beside}
  beside:
    block: cell-is
    with: {place: beside-corner}
    exits: {yes: keep-off, no: flip}
  keep-off:
    block: change-score
    with: {how: decrease, value: 300}
    exits: {next: flip}
  flip:
    block: use-strategy
    with: {strategy: flipper, weight: 1}
