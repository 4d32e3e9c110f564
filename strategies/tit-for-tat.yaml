format: 1
name: Tit for tat
game: prisoners-dilemma
about: Cooperates first, and then does what the rival did.
start: copy
nodes:
  copy:
    block: choose
    with: {to: copy-rival, first: cooperate}
