format: 1
name: Runner
game: breakthrough
about: Captures what it can, and steps only where it is safe or defended.
start: finish
nodes:
  finish:
    block: sudden-death
    exits: {next: take}
  take:
    block: captures
    with: {points: 300}
    exits: {yes: danger, no: danger}
  danger:
    block: is-attacked
    exits: {yes: exposed, no: covered}
  exposed:
    block: change-score
    with: {how: decrease, value: 200}
    exits: {next: covered}
  covered:
    block: is-defended
    exits: {yes: together}
  together:
    block: change-score
    with: {how: increase, value: 50}
