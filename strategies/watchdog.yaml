format: 1
name: Watchdog
game: any
about: Wins when it can, blocks when it must, and otherwise likes the centre.
start: rules
nodes:
  rules:
    block: in-turn
    exits: {first: centre, second: danger, third: finish}
  centre:
    block: prefer-center
    with: {points: 100}
  danger:
    block: would-win
    with: {who: opponent}
    exits: {yes: block-it}
  block-it:
    block: change-score
    with: {how: increase, value: 10000}
  finish:
    block: sudden-death
    with: {points: 1000000}
