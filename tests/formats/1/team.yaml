format: 1
name: Füchse
game: connect-four
about: Every key that a strategy can have.
author: Table 3
no-move: forfeit
knobs:
  care: {value: 0.5, min: 0, max: 2}
start: finish
nodes:
  finish:
    block: sudden-death
    with: {points: 5000}
    exits: {next: rest}
    at: [40, 80]
    label: Win first
  rest:
    block: prefer-center
    exits: {next: rows}
    off: true
  rows:
    block: use-strategy
    with: {strategy: empathic-joe, weight: $care}
    exits: {next: edge}
  edge:
    block: use-strategy
    with: {strategy: no-edge}
    exits: {next: stack}
  stack:
    block: on-top
    with: {points: 7}
    exits: {yes: carried, no: carried}
  carried:
    block: lean-right
  remark:
    block: note
    with: {text: A note}
parts:
  no-edge:
    start: left
    nodes:
      left: {block: column-is, with: {column: 1}, exits: {yes: never}}
      never: {block: veto}
pins:
  - {moves: 2 3 2 3 2 3, play: 2}
  - {game: connect-four, moves: "4", avoid: 1}
blocks:
  lean-right:
    format: 1
    script: score += column;
