format: 1
name: Last Word
game: clobber
about: Plays like Bully and Lookout, and tries each move in random games.
start: style
nodes:
  style:
    block: use-strategy
    with: {strategy: bully, weight: 1}
    exits: {next: guard}
  guard:
    block: use-strategy
    with: {strategy: lookout, weight: 1}
    exits: {next: try}
  try:
    block: playouts
    with: {games: 25, points: 1000}
