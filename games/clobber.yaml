format: 1
name: Clobber
about:
  en: Take a neighbour with each move. Whoever cannot, loses.
  de: Schlag mit jedem Zug einen Nachbarn. Wer nicht kann, verliert.
columns: 6
rows: 5
start: {first: dark, second: light}
moves:
  - step: {directions: straight, capture: must}
ends:
  - lose: no-move
