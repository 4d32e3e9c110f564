format: 1
name: Bully
game: clobber
about: Charges into the thick of the opponent’s pieces, where it has most to take next.
start: crowd
nodes:
  crowd:
    block: neighbours
    with: {who: opponent, points: 10}
    exits: {next: contact}
  contact:
    block: is-attacked
    exits: {yes: stay-close}
  stay-close:
    block: change-score
    with: {how: increase, value: 20}
