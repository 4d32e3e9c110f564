format: 1
name: Always defect
game: prisoners-dilemma
about: Defects, whatever happens.
start: choice
nodes:
  choice:
    block: choose
    with: {to: defect}
