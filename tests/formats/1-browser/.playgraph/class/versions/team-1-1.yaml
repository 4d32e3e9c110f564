name: Plan
start: a
nodes:
  a: {block: column-is, with: {column: 2}, exits: {yes: b}}
  b: {block: change-score, with: {value: 1}}
