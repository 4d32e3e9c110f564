format: 1
based-on: connect-four
name: {en: Connect-five, de: Fünf gewinnt}
about:
  en: Connect-four on a larger board, where it takes five in a row.
  de: Vier gewinnt auf einem größeren Brett, mit fünf in einer Reihe.
columns: 9
rows: 7
line: 5
