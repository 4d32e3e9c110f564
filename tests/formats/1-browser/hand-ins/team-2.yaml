# Private: the entry of team 2 in class TSHC4C
format: 1
name: Bees
game: connect-four
start: a
nodes:
  a:
    block: column-is
    with: {column: 7}
    exits: {"yes": b}
  b:
    block: change-score
    with: {value: 1}
