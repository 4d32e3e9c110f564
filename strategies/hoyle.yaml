format: 1
name: Hoyle
game: any
about: Seven Advisors decide or veto in turn, and ten more vote. It has learned nothing yet.
start: victory
nodes:
  victory:
    block: advisor-victory
    with: {points: 1000000}
    exits: {next: win}
    at: [0, 90]
  win:
    block: advisor-win
    with: {points: 100000}
    exits: {next: dont-lose}
    at: [0, 195]
  dont-lose:
    block: advisor-dont-lose
    exits: {next: panic}
    at: [0, 300]
  panic:
    block: advisor-panic
    with: {points: 10000}
    exits: {next: lookahead}
    at: [0, 405]
  lookahead:
    block: advisor-lookahead
    exits: {next: resign}
    at: [270, 90]
  resign:
    block: advisor-resign
    exits: {next: enough-rope}
    at: [270, 195]
  enough-rope:
    block: advisor-enough-rope
    exits: {next: fork}
    at: [270, 300]
  fork:
    block: advisor-fork
    with: {points: 60}
    exits: {next: greedy}
    at: [540, 90]
  greedy:
    block: advisor-greedy
    with: {points: 10}
    exits: {next: blinders}
    at: [540, 195]
  blinders:
    block: advisor-blinders
    with: {points: 5}
    exits: {next: defense}
    at: [540, 300]
  defense:
    block: advisor-defense
    with: {points: 10}
    exits: {next: again}
    at: [540, 405]
  again:
    block: advisor-again
    with: {points: 100}
    exits: {next: not-again}
    at: [540, 510]
  not-again:
    block: advisor-not-again
    with: {points: 40}
    exits: {next: copycat}
    at: [810, 90]
  copycat:
    block: advisor-copycat
    with: {points: 100}
    exits: {next: leery}
    at: [810, 195]
  leery:
    block: advisor-leery
    with: {points: 5}
    exits: {next: patsy}
    at: [810, 300]
  patsy:
    block: advisor-patsy
    with: {points: 2}
    exits: {next: start}
    at: [810, 405]
  start:
    block: advisor-start
    with: {points: 50}
    at: [810, 510]
