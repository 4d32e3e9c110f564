format: 1
name: Win-stay, lose-shift
game: prisoners-dilemma
about: Keeps its choice after a good round, and switches after a bad one.
start: went-well
nodes:
  went-well:
    block: last-choice
    with: {whose: rivals}
    exits: {yes: stay, no: shift}
  stay:
    block: choose
    with: {to: repeat-mine, first: cooperate}
  shift:
    block: choose
    with: {to: switch-mine, first: cooperate}
