format: 1
name: Yavalath
about:
  en: Four in a line wins, but three in a line loses.
  de: Vier in einer Reihe gewinnen, aber drei verlieren.
shape: hexagon
size: 5
moves: [place]
ends:
  - win: {line: 4}
  - lose: {line: 3}
