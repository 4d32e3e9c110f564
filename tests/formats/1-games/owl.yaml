format: 1
name: Owl
game: three
start: finish
nodes:
  finish: {block: sudden-death}
