format: 1
name: Gomoku
about:
  en: Place stones anywhere, and get five in a row.
  de: Setze Steine, wohin du willst, und bilde eine Fünferreihe.
size: 15
moves: [place]
ends:
  - win: {line: 5}
