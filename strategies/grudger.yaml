format: 1
name: Grudger
game: prisoners-dilemma
about: Cooperates until the rival defects once, and then never again.
start: betrayed
nodes:
  betrayed:
    block: choice-count
    with: {whose: rivals, what: defected, times: 1, rounds: 0}
    exits: {yes: punish, no: trust}
  punish:
    block: choose
    with: {to: defect}
  trust:
    block: choose
    with: {to: cooperate}
