format: 1
name: Roadblock
game: hex
about: Plays like Pathfinder, near the centre, and where the opponent wants to go.
start: walk
nodes:
  walk:
    block: use-strategy
    with: {strategy: pathfinder, weight: 1}
    exits: {next: middle}
  middle:
    block: center-distance
    with: {points: 5}
    exits: {next: in-the-way}
  in-the-way:
    block: shortest-way
    with: {who: opponent}
    exits: {yes: hinder}
  hinder:
    block: change-score
    with: {how: increase, value: 80}
