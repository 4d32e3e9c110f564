format: 1
name: Loner
game: lose-connect-four
about: Plays like Dodger, and keeps its tokens out of its own open lines.
start: care
nodes:
  care:
    block: use-strategy
    with: {strategy: dodger, weight: 1}
    exits: {next: my-ones}
  my-ones:
    block: open-lines
    with: {who: me, tokens: 1, points: -10}
    exits: {next: my-twos}
  my-twos:
    block: open-lines
    with: {who: me, tokens: 2, points: -50}
