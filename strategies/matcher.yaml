format: 1
name: Matcher
game: price-war
about: Asks what the rival asked last round.
knobs:
  opening: {value: 6, min: 2, max: 8}
start: match
nodes:
  match:
    block: set-price
    with: {to: rival-last, opening: $opening}
