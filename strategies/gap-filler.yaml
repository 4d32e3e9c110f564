format: 1
name: Gap filler
game: quantity-war
about: Offers the quantity that earns most if the rivals stay.
start: reply
nodes:
  reply:
    block: set-quantity
    with: {to: best-reply, first: equilibrium}
