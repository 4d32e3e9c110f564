format: 1
name: Premium
game: price-war
about: Asks a high price, whatever the rival does.
knobs:
  price: {value: 7, min: 2, max: 8}
start: price
nodes:
  price:
    block: set-price
    with: {to: number, price: $price}
