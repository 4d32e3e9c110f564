format: 1
name: Tit for two tats
game: prisoners-dilemma
about: Defects only after two defections in a row.
start: twice
nodes:
  twice:
    block: choice-count
    with: {whose: rivals, what: defected, times: 2, rounds: 2}
    exits: {yes: punish, no: trust}
  punish:
    block: choose
    with: {to: defect}
  trust:
    block: choose
    with: {to: cooperate}
