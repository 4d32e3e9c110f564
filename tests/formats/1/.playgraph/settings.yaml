format: 1
language: de
dark: true
zoom: 125
game: price-war:cost=2.5
solved:
- 1-middle
