format: 1
name: Never-forgiving punisher
game: price-war
about: Keeps prices high until it is undercut once, and then fights to the end.
knobs:
  extra: {value: 0, min: -100, max: 50}
start: cheated
nodes:
  cheated:
    block: was-undercut
    with: {rounds: 0}
    exits: {yes: war, no: peace}
  war:
    block: set-price
    with: {to: fighting-price}
  peace:
    block: set-price
    with: {to: list-price, plus: $extra, unit: list-margin}
