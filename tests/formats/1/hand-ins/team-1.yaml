format: 1
name: Ants
game: connect-four
no-move: forfeit
start: a
nodes:
  a:
    block: veto
