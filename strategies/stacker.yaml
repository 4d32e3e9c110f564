format: 1
name: Stacker
game: connect-five
about: Builds its own open lines, and never looks at the opponent.
start: finish
nodes:
  finish:
    block: sudden-death
    exits: {next: my-ones}
  my-ones:
    block: open-lines
    with: {who: me, tokens: 1, points: 10}
    exits: {next: my-twos}
  my-twos:
    block: open-lines
    with: {who: me, tokens: 2, points: 50}
    exits: {next: my-threes}
  my-threes:
    block: open-lines
    with: {who: me, tokens: 3, points: 200}
