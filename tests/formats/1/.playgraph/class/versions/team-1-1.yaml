start: a
nodes:
  a: {block: prefer-center}
