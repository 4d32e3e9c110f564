format: 1
name: Quota keeper
game: quantity-war
about: Offers the quantity that is best if all offer it, whatever the rivals do.
start: quota
nodes:
  quota:
    block: set-quantity
    with: {to: best-common}
