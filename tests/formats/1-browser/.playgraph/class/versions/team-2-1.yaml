name: Idea
start: a
nodes:
  a: {block: column-is, with: {column: 7}, exits: {yes: b}}
  b: {block: change-score, with: {value: 1}}
