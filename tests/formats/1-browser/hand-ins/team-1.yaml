# Private: the entry of team 1 in class TSHC4C
format: 1
name: Ants
game: connect-four
start: a
nodes:
  a:
    block: column-is
    with: {column: 2}
    exits: {"yes": b}
  b:
    block: change-score
    with: {value: 1}
