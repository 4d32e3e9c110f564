name: Last round
game: price-war
start: end
nodes:
  end: {block: round, with: {what: left, is: equal, value: 1}, exits: {yes: dear, no: usual}}
  dear: {block: set-price, with: {to: number, price: 8}}
  usual: {block: set-price, with: {to: number, price: 6}}
