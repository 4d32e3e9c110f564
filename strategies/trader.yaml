format: 1
name: Trader
game: chess
about: Mates when it can, wins material, and keeps its pieces off attacked squares.
start: finish
nodes:
  finish:
    block: sudden-death
    exits: {next: count}
  count:
    block: material
    with: {points: 100}
    exits: {next: forward}
  forward:
    block: advances
    with: {points: 5}
    exits: {yes: danger, no: danger}
  danger:
    block: is-attacked
    exits: {yes: covered}
  covered:
    block: is-defended
    exits: {yes: a-trade, no: a-loss}
  a-trade:
    block: change-score
    with: {how: decrease, value: 150}
  a-loss:
    block: change-score
    with: {how: decrease, value: 400}
