format: 1
name: Best reply
game: price-war
about: Asks the price that earns most if the rivals stay.
start: profit
nodes:
  profit:
    block: expected-profit
    with: {weight: 1, first: list-price}
