format: 1
name: Blitzscaler
game: venture
about: Borrows all it can on the first day, to be the biggest and the best known.
knobs:
  awareness: {value: 80, min: 40, max: 90}
  price: {value: 80, min: 60, max: 120}
start: quality
nodes:
  quality:
    block: set-quality
    with: {to: number, level: 4}
    exits: {next: price}
  price:
    block: set-venture-price
    with: {to: worth, percent: $price}
    exits: {next: advertising}
  advertising:
    block: set-advertising
    with: {to: awareness, percent: $awareness}
    exits: {next: loan}
  loan:
    block: set-loan
    with: {to: credit, percent: 100}
    exits: {next: grow}
  grow:
    block: set-capacity
    with: {to: expected-demand, percent: 120}
