format: 1
name: Quality Leader
game: venture
about: Makes the best product, and asks nearly all that it is worth.
knobs:
  entry: {value: 25, min: 0, max: 100}
  price: {value: 95, min: 60, max: 120}
start: quality
nodes:
  quality:
    block: set-quality
    with: {to: number, level: 5}
    exits: {next: price}
  price:
    block: set-venture-price
    with: {to: worth, percent: $price}
    exits: {next: advertising}
  advertising:
    block: set-advertising
    with: {to: awareness, percent: 60}
    exits: {next: loan}
  loan:
    block: set-loan
    with: {to: need, reserve: 2}
    exits: {next: ready}
  ready:
    block: market-size
    with: {is: at-least, value: $entry}
    exits: {yes: grow, no: wait}
  grow:
    block: set-capacity
    with: {to: expected-demand, percent: 100}
  wait:
    block: set-capacity
    with: {to: nothing}
