format: 1
name: Lookout
game: any
about: Plays like Finisher, and never lets the opponent win with the next move.
start: finish
nodes:
  finish:
    block: use-strategy
    with: {strategy: finisher, weight: 1}
    exits: {next: imagine}
  imagine:
    block: mock-throw-in
    exits: {next: they-win}
  # From here on "me" is the opponent: a mock throw-in swaps the roles.
  they-win:
    block: can-win
    with: {who: me}
    exits: {yes: avoid}
  avoid:
    block: change-score
    with: {how: decrease, value: 100000}
