format: 1
name: Cost-plus
game: price-war
about: Adds a fixed mark-up to its own cost, and ignores the rivals.
knobs:
  mark-up: {value: 75, min: 0, max: 150}
start: price
nodes:
  price:
    block: set-price
    with: {to: my-cost, plus: $mark-up, unit: list-margin}
