format: 1
name: Always play the middle
game: connect-four
nodes: {}
