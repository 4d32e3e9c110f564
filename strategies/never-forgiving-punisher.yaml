format: 1
name: Never-forgiving punisher
game: price-war
about: Keeps prices high until it is undercut once, and then fights to the end.
knobs:
  peace-price: {value: 6, min: 2, max: 8}
start: cheated
nodes:
  cheated:
    block: was-undercut
    with: {rounds: 0}
    exits: {yes: war, no: peace}
  war:
    block: set-price
    with: {to: my-cost, plus: 2}
  peace:
    block: set-price
    with: {to: number, price: $peace-price}
