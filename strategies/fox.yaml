format: 1
name: Fox
game: connect-four
about: Builds open lines near the centre, and never gives away the cell above.
start: rules
nodes:
  rules:
    block: in-turn
    exits: {first: middle, second: gift, third: guard}
  middle:
    block: center-distance
    with: {points: 20}
    exits: {next: my-pairs}
  my-pairs:
    block: open-lines
    with: {who: me, tokens: 2, points: 40}
    exits: {next: their-pairs}
  their-pairs:
    block: open-lines
    with: {who: opponent, tokens: 2, points: 60}
  gift:
    block: gives-cell-above
    exits: {yes: avoid}
  avoid:
    block: change-score
    with: {how: decrease, value: 5000}
  guard:
    block: use-strategy
    with: {strategy: watchdog, weight: 1}
