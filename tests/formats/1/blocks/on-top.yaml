format: 1
games: [connect-four]
parameters:
  points: {kind: number, default: 10}
  who: {choices: [me, opponent]}
  below: {kind: whole, min: 1, max: 3, default: 1}
exits: [yes, no]
script: |
  let is_there = board.at(column, row - below) == who;
  if is_there { score += points; }
  is_there
example: {moves: 4 5, move: 4, with: {points: 3}, exit: yes, score: 3}
wording:
  en: |
    name = On top?
    sentence = Add { $points } on top
  de: |
    name = Obendrauf?
