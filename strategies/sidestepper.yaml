format: 1
name: Sidestepper
game: clobber
about: Plays like Bully, and looks four moves ahead to see who runs out of moves.
start: style
nodes:
  style:
    block: use-strategy
    with: {strategy: bully, weight: 1}
    exits: {next: ahead}
  ahead:
    block: look-ahead
    with: {plies: 4}
    exits: {me: take-it, opponent: avoid}
  take-it:
    block: change-score
    with: {how: increase, value: 50000}
  avoid:
    block: change-score
    with: {how: decrease, value: 50000}
