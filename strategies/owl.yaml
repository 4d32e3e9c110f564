format: 1
name: Owl
game: connect-four
about: Plays like Fox, and sees traps four moves ahead.
start: style
nodes:
  style:
    block: use-strategy
    with: {strategy: fox, weight: 1}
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
