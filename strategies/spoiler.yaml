format: 1
name: Spoiler
game: gomoku
about: Plays like Stringer, and stops the lines that would win for the opponent.
start: attack
nodes:
  attack:
    block: use-strategy
    with: {strategy: stringer, weight: 1}
    exits: {next: danger}
  danger:
    block: would-win
    with: {who: opponent}
    exits: {yes: block-it, no: their-fours}
  block-it:
    block: change-score
    with: {how: increase, value: 100000}
    exits: {next: their-fours}
  their-fours:
    block: makes-line
    with: {who: opponent, length: 4, ends: both-open, points: 2000}
