name: Thousands
start: a
nodes:
  a: {block: prefer-center, with: {points: 10.000}}
