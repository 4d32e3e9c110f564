format: 1
name: Alternator
game: prisoners-dilemma
about: Cooperates and defects in turn.
start: switch
nodes:
  switch:
    block: choose
    with: {to: switch-mine, first: cooperate}
