format: 1
name: Premium
game: price-war
about: Asks a high price, whatever the rivals do.
knobs:
  extra: {value: 25, min: -100, max: 50}
start: price
nodes:
  price:
    block: set-price
    with: {to: list-price, plus: $extra, unit: list-margin}
