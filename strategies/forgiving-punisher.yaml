format: 1
name: Forgiving punisher
game: price-war
about: Keeps prices high, answers an undercut with a short price war, and then offers peace.
knobs:
  extra: {value: 0, min: -100, max: 50}
  war-rounds: {value: 2, min: 1, max: 10}
start: cheated
nodes:
  cheated:
    block: was-undercut
    with: {rounds: $war-rounds}
    exits: {yes: war, no: peace}
  war:
    block: set-price
    with: {to: fighting-price}
  peace:
    block: set-price
    with: {to: list-price, plus: $extra, unit: list-margin}
