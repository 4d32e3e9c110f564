format: 1
name: Finisher
game: any
about: Wins when it can, and never loses by its own move if it can help it.
start: finish
nodes:
  finish:
    block: sudden-death
    exits: {next: imagine}
  imagine:
    block: mock-throw-in
    exits: {game-over: winner}
  # From here on "me" is the opponent: a mock throw-in swaps the roles.
  winner:
    block: who-won
    exits: {me: avoid}
  avoid:
    block: change-score
    with: {how: decrease, value: 1000000}
