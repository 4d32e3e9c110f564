format: 1
name: Architect
game: connect-five
about: Plays like Sentry, and sees traps six moves ahead.
start: style
nodes:
  style:
    block: use-strategy
    with: {strategy: sentry, weight: 1}
    exits: {next: ahead}
  ahead:
    block: look-ahead
    with: {plies: 6}
    exits: {me: take-it, opponent: avoid}
  take-it:
    block: change-score
    with: {how: increase, value: 50000}
  avoid:
    block: change-score
    with: {how: decrease, value: 50000}
