format: 1
name: Forgiving punisher
game: price-war
about: Keeps prices high, answers an undercut with a short price war, and then offers peace.
knobs:
  peace-price: {value: 6, min: 2, max: 8}
  war-rounds: {value: 2, min: 1, max: 10}
start: cheated
nodes:
  cheated:
    block: was-undercut
    with: {rounds: $war-rounds}
    exits: {yes: war, no: peace}
  war:
    block: set-price
    with: {to: my-cost, plus: 2}
  peace:
    block: set-price
    with: {to: number, price: $peace-price}
