format: 1
name: Pathfinder
game: hex
about: Makes its own way shorter with every move, and never looks at the opponent.
start: my-way
nodes:
  my-way:
    block: goal-distance
    with: {who: me, points: 100}
