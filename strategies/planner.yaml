format: 1
name: Planner
game: any
about: Plays like Lookout, likes the centre, and sets traps three moves deep.
start: guard
nodes:
  guard:
    block: use-strategy
    with: {strategy: lookout, weight: 1}
    exits: {next: middle}
  middle:
    block: center-distance
    with: {points: 1}
    exits: {next: won}
  # With a win at hand there is nothing to plan.
  won:
    block: can-win
    with: {who: me}
    exits: {no: ahead}
  ahead:
    block: look-ahead
    with: {plies: 3}
    exits: {me: take-it, opponent: avoid}
  take-it:
    block: change-score
    with: {how: increase, value: 50000}
  avoid:
    block: change-score
    with: {how: decrease, value: 50000}
