format: 1
name: Sentry
game: connect-five
about: Plays like Stacker, spoils open lines, and never gives away the cell above.
start: attack
nodes:
  attack:
    block: use-strategy
    with: {strategy: stacker, weight: 1}
    exits: {next: their-ones}
  their-ones:
    block: open-lines
    with: {who: opponent, tokens: 1, points: 8}
    exits: {next: their-twos}
  their-twos:
    block: open-lines
    with: {who: opponent, tokens: 2, points: 40}
    exits: {next: their-threes}
  their-threes:
    block: open-lines
    with: {who: opponent, tokens: 3, points: 150}
    exits: {next: danger}
  danger:
    block: would-win
    with: {who: opponent}
    exits: {yes: block-it, no: gift}
  block-it:
    block: change-score
    with: {how: increase, value: 100000}
    exits: {next: gift}
  gift:
    block: gives-cell-above
    exits: {yes: avoid}
  avoid:
    block: change-score
    with: {how: decrease, value: 20000}
