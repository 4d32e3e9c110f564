format: 1
name: Hex
about:
  en: Join your two sides of the board with one chain.
  de: Verbinde deine beiden Seiten des Bretts mit einer Kette.
shape: rhombus
size: 11
moves: [place]
ends:
  - win: {connect: [bottom, top], player: first}
  - win: {connect: [left, right], player: second}
