format: 1
name: Matcher
game: price-war
about: Asks what the rivals asked last round, on average.
start: match
nodes:
  match:
    block: set-price
    with: {to: rival-last, first: list-price}
