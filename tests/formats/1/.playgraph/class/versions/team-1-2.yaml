format: 1
no-move: forfeit
start: a
nodes:
  a: {block: veto}
