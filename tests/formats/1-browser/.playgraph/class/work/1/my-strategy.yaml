format: 1
name: My strategy
game: connect-four
start: prefer-center
nodes:
  prefer-center:
    block: prefer-center
    with: {points: 100}
    at: [0, 18]
