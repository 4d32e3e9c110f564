# It needs more steps for a move than any class allows.
name: Spinner
start: a
nodes: {a: {block: spin}}
blocks: {spin: {script: 'loop {}'}}
