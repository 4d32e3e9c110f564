format: 1
name: Flooder
game: quantity-war
about: Offers more than the equilibrium, so that the rivals make room.
knobs:
  extra: {value: 40, min: -50, max: 100}
start: flood
nodes:
  flood:
    block: set-quantity
    with: {to: equilibrium, plus: $extra, unit: percent}
