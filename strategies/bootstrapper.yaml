format: 1
name: Bootstrapper
game: venture
about: Never borrows. It starts small, and grows only after it has turned customers away.
knobs:
  entry: {value: 25, min: 0, max: 100}
  price: {value: 95, min: 60, max: 120}
start: quality
nodes:
  quality:
    block: set-quality
    with: {to: number, level: 2}
    exits: {next: price}
  price:
    block: set-venture-price
    with: {to: worth, percent: $price}
    exits: {next: advertising}
  advertising:
    block: set-advertising
    with: {to: awareness, percent: 50}
    exits: {next: loan}
  loan:
    block: set-loan
    with: {to: number, amount: 0}
    exits: {next: trading}
  trading:
    block: in-market
    exits: {yes: sold-out, no: ready}
  sold-out:
    block: my-sales
    with: {what: lost-sales, is: at-least, value: 10}
    exits: {yes: safe, no: stay}
  safe:
    block: my-finances
    with: {what: runway, is: at-least, value: 4}
    exits: {yes: grow, no: stay}
  grow:
    block: set-capacity
    with: {to: my-last, percent: 120}
  stay:
    block: set-capacity
    with: {to: my-last, percent: 100}
  ready:
    block: market-size
    with: {is: at-least, value: $entry}
    exits: {yes: enter, no: wait}
  enter:
    block: set-capacity
    with: {to: expected-demand, percent: 70}
  wait:
    block: set-capacity
    with: {to: nothing}
