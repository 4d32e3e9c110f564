format: 1
name: Follower
game: quantity-war
about: Offers what the rivals offered last round, on average.
start: follow
nodes:
  follow:
    block: set-quantity
    with: {to: rival-last, first: best-common}
