format: 1
name: Firm
game: price-war
about: Asks the price that earns most if the rival stays.
start: profit
nodes:
  profit:
    block: expected-profit
    with: {weight: 1, opening: 6}
