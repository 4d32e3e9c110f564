format: 1
name: Steady supplier
game: quantity-war
about: Offers the equilibrium quantity, whatever the rivals do.
start: offer
nodes:
  offer:
    block: set-quantity
    with: {to: equilibrium}
