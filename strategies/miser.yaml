format: 1
name: Miser
game: lose-connect-four
about: Plays like Loner, and saves up the cells that the opponent cannot use.
start: style
nodes:
  style:
    block: use-strategy
    with: {strategy: loner, weight: 1}
    exits: {next: their-twos}
  their-twos:
    block: open-lines
    with: {who: opponent, tokens: 2, points: -30}
    exits: {next: theirs}
  theirs:
    block: would-lose
    with: {who: opponent}
    exits: {yes: save-it}
  save-it:
    block: change-score
    with: {how: decrease, value: 500}
