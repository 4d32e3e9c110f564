format: 1
name: Dodger
game: lose-connect-four
about: Never makes four in a row if it can help it.
start: poison
nodes:
  poison:
    block: would-lose
    with: {who: me}
    exits: {yes: avoid}
  avoid:
    block: change-score
    with: {how: decrease, value: 1000000}
