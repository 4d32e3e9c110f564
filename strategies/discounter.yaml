format: 1
name: Discounter
game: venture
about: Makes the plainest product, and goes below the cheapest rival while that leaves a margin.
knobs:
  entry: {value: 15, min: 0, max: 100}
  floor: {value: 160, min: 100, max: 220}
start: quality
nodes:
  quality:
    block: set-quality
    with: {to: number, level: 1}
    exits: {next: price}
  price:
    block: set-venture-price
    with: {to: cheapest, percent: 85, floor: $floor}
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
