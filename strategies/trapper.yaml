format: 1
name: Trapper
game: yavalath
about: Plays like Gatekeeper, leaves gaps in its lines, and looks for a threat that it is deadly to block.
start: style
nodes:
  style:
    block: use-strategy
    with: {strategy: gatekeeper, weight: 1}
    exits: {next: my-ones}
  my-ones:
    block: open-lines
    with: {who: me, tokens: 1, points: 10}
    exits: {next: my-twos}
  my-twos:
    block: open-lines
    with: {who: me, tokens: 2, points: 50}
    exits: {next: gaps}
  gaps:
    block: neighbours
    with: {who: me, points: -40}
    exits: {next: their-ones}
  their-ones:
    block: open-lines
    with: {who: opponent, tokens: 1, points: 10}
    exits: {next: their-twos}
  their-twos:
    block: open-lines
    with: {who: opponent, tokens: 2, points: 200}
    exits: {next: ahead}
  ahead:
    block: look-ahead
    with: {plies: 3}
    exits: {me: take-it, opponent: avoid}
  take-it:
    block: change-score
    with: {how: increase, value: 50000}
  avoid:
    block: change-score
    with: {how: decrease, value: 50000}
