format: 1
name: Stringer
game: gomoku
about: Makes its own lines longer, and never looks at the opponent.
start: finish
nodes:
  finish:
    block: sudden-death
    exits: {next: twos}
  twos:
    block: makes-line
    with: {who: me, length: 2, ends: one-open, points: 10}
    exits: {next: threes}
  threes:
    block: makes-line
    with: {who: me, length: 3, ends: both-open, points: 100}
    exits: {next: fours}
  fours:
    block: makes-line
    with: {who: me, length: 4, ends: both-open, points: 10000}
