# team.yaml
# lesson 2-win
format: 1
name: Starter
game: any
about: One block to build on. Plays in the centre whenever it can.
start: centre
nodes:
  centre:
    block: prefer-center
    with: {points: 100}
