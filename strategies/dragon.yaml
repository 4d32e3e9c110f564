format: 1
name: Dragon
game: connect-four
about: Looks eight moves ahead, and tries each move in random games.
start: style
nodes:
  style:
    block: use-strategy
    with: {strategy: fox, weight: 1}
    exits: {next: try}
  try:
    block: playouts
    with: {games: 100, points: 600}
    exits: {next: ahead}
  ahead:
    block: look-ahead
    with: {plies: 8}
    exits: {me: take-it, opponent: avoid}
  take-it:
    block: change-score
    with: {how: increase, value: 50000}
  avoid:
    block: change-score
    with: {how: decrease, value: 50000}
