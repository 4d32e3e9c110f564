format: 1
name: {en: Connect-four, de: Vier gewinnt}
about:
  en: Drop tokens, and be the first with four in a row.
  de: Wirf Steine ein und bring zuerst vier in eine Reihe.
columns: 7
rows: 6
moves: [drop]
ends:
  - win: {line: 4}
