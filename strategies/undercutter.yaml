format: 1
name: Undercutter
game: price-war
about: Goes one below the rival, as long as that leaves a margin.
knobs:
  margin: {value: 2, min: 0, max: 4}
start: floor
nodes:
  floor:
    block: margin
    with: {is: at-least, value: $margin}
    exits: {yes: undercut, no: too-thin}
  undercut:
    block: set-price
    with: {to: rival-last, plus: -1, opening: 5}
  too-thin:
    block: veto
