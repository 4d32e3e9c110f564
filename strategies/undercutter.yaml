format: 1
name: Undercutter
game: price-war
about: Goes one step below the cheapest rival, down to the fighting price.
knobs:
  margin: {value: 0, min: -50, max: 50}
start: floor
nodes:
  floor:
    block: this-price
    with: {is: at-least, than: fighting-price, plus: $margin, unit: list-margin}
    exits: {yes: undercut, no: too-thin}
  undercut:
    block: set-price
    with: {to: cheapest-rival, plus: -1, unit: steps, first: list-price}
  too-thin:
    block: veto
