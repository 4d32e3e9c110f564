format: 1
name: Always cooperate
game: prisoners-dilemma
about: Cooperates, whatever happens.
start: choice
nodes:
  choice:
    block: choose
    with: {to: cooperate}
