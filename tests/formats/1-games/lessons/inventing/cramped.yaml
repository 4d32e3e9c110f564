format: 1
begin: {based-on: connect-four, name: Cramped, columns: 4, rows: 4}
goal:
  most-wins: 100
  most-draws: 10
  least-thinking: 50
  least-length: 3
  most-length: 16
  least-choices: 2
  all-rules-used: yes
  no-doubts: no
  new: yes
  keep: [board, start, moves]
solution: {line: 3}
wording:
  en: |
    name = Too cramped
    task = On this small board hardly anyone wins. Mend it.
    hint-1 = Is a line of four too much to ask?
    learned = A goal has to fit.
