format: 1
name: Reversi
about:
  en: Flip the discs that you enclose, and end with the most.
  de: Dreh eingeschlossene Steine um und hab am Ende die meisten.
size: 8
start: {first: light centre, second: dark centre}
moves: [place]
takes:
  - flip: enclosed-row
must-take: always
pass: when-stuck
ends:
  - win: most-pieces
