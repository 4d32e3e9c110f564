format: 1
name: Quota enforcer
game: quantity-war
about: Keeps to the best common quantity, and answers a larger offer with a short glut.
knobs:
  war-rounds: {value: 2, min: 1, max: 10}
start: cheated
nodes:
  cheated:
    block: rival-offers
    with: {what: offered-more, times: 1, rounds: $war-rounds}
    exits: {yes: war, no: peace}
  war:
    block: set-quantity
    with: {to: equilibrium}
  peace:
    block: set-quantity
    with: {to: best-common}
