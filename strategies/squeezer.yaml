format: 1
name: Squeezer
game: reversi
about: Minds the corners, and leaves the opponent as few moves as it can.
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
    exits: {yes: keep-off, no: their-moves}
  keep-off:
    block: change-score
    with: {how: decrease, value: 300}
    exits: {next: their-moves}
  their-moves:
    block: mobility
    with: {who: opponent, points: -20}
    exits: {next: my-moves}
  my-moves:
    block: mobility
    with: {who: me, points: 10}
