format: 1
name: Collector
game: any
about: Plays like Planner, takes what it can, and keeps its piece out of danger.
start: plan
nodes:
  plan:
    block: use-strategy
    with: {strategy: planner, weight: 1}
    exits: {next: take}
  take:
    block: material
    with: {points: 100}
    exits: {next: danger}
  danger:
    block: is-attacked
    exits: {yes: exposed}
  exposed:
    block: change-score
    with: {how: decrease, value: 150}
