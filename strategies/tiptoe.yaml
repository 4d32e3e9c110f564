format: 1
name: Tiptoe
game: yavalath
about: Wins when it can, and never makes three in a line if it can help it.
start: finish
nodes:
  finish:
    block: sudden-death
    exits: {next: poison}
  poison:
    block: would-lose
    with: {who: me}
    exits: {yes: avoid}
  avoid:
    block: change-score
    with: {how: decrease, value: 1000000}
