format: 1
name: Chain master
game: dots-and-boxes
about: Counts the long chains, and gives up two boxes to get the next one.
start: box
nodes:
  box:
    block: closes-box
    exits: {yes: take-it, no: deal}
  take-it:
    block: change-score
    with: {how: increase, value: 1000}
  deal:
    block: double-deal
    exits: {yes: endgame, no: gift}
  endgame:
    block: safe-moves
    with: {when: after, is: equal, value: 0}
    exits: {yes: chain-left}
  chain-left:
    block: long-chains
    with: {when: after, is: at-least, value: 1}
    exits: {yes: keep-control}
  keep-control:
    block: change-score
    with: {how: increase, value: 5000}
  gift:
    block: chain-given
    with: {points: 100}
    exits: {none: count, two: imagine}
  count:
    block: use-strategy
    with: {strategy: chain-rule}
  imagine:
    block: mock-throw-in
    exits: {next: replies}
  replies:
    block: for-each-move
    exits: {each: their-deal}
  their-deal:
    block: double-deal
    exits: {yes: loses-control}
  loses-control:
    block: change-score
    with: {how: decrease, value: 50}
parts:
  chain-rule:
    start: seat
    nodes:
      seat:
        block: start-player
        exits: {yes: even, no: odd}
      even:
        block: long-chains
        with: {when: after, is: even}
        exits: {yes: suits-me}
      odd:
        block: long-chains
        with: {when: after, is: odd}
        exits: {yes: suits-me}
      suits-me:
        block: change-score
        with: {how: increase, value: 10}
