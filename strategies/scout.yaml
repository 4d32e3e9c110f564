format: 1
name: Scout
game: any
about: Plays like Planner, heads for its goal, and gets in the way of the opponent.
start: plan
nodes:
  plan:
    block: use-strategy
    with: {strategy: planner, weight: 1}
    exits: {next: my-way}
  my-way:
    block: goal-distance
    with: {who: me, points: 100}
    exits: {next: their-way}
  their-way:
    block: goal-distance
    with: {who: opponent, points: -120}
