format: 1
name: Gatekeeper
game: yavalath
about: Plays like Tiptoe, and blocks when it must.
start: care
nodes:
  care:
    block: use-strategy
    with: {strategy: tiptoe, weight: 1}
    exits: {next: danger}
  danger:
    block: would-win
    with: {who: opponent}
    exits: {yes: block-it}
  block-it:
    block: change-score
    with: {how: increase, value: 100000}
