format: 1
name: hoyle
game: tic-tac-toe
no-move: forfeit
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
knowledge:
  format: 1
  my-moves:
    .../.t./...: [0, 1, 0]
    .../.t./.m.: [0, 1, 0]
    .../.t./m.t: [0, 1, 0]
    .../.t./mmt: [0, 1, 0]
    ..m/.tt/t.m: [0, 1, 0]
    ..m/.tt/tmm: [0, 1, 0]
    .mt/tt./mtm: [0, 1, 0]
    .mt/ttm/mtm: [0, 1, 0]
    mmt/ttm/mtt: [0, 1, 0]
  their-moves:
    .../.../.t.: [0, 1, 0]
    .../.m./..t: [0, 1, 0]
    .../.m./.tt: [0, 1, 0]
    ..m/.m./t.t: [0, 1, 0]
    ..m/.mt/t.t: [0, 1, 0]
    ..t/tmm/m.t: [0, 1, 0]
    ..t/tmm/mtt: [0, 1, 0]
    .mt/tmm/mtt: [0, 1, 0]
    mtt/tmm/tmt: [0, 1, 0]
  openings:
    .../.../.t.: [0, 1, 0]
    .../.m./..t: [0, 1, 0]
  places:
    .../.../..m 2: [0, 2, 0]
    .../.../..m 5: [0, 1, 0]
    .../.../.m. 3: [0, 2, 0]
    .../.../.m. 4: [0, 2, 0]
    .../.m./... 1: [0, 2, 0]
  patterns:
    .../.m./...: [0, 1, 0]
    .../.m./.t.: [0, 1, 0]
    .../.m./xxx: [0, 1, 0]
    ..x/tmx/.tx: [0, 1, 0]
    ..x/tmx/mtx: [0, 1, 0]
    .m./tmt/xxx: [0, 1, 0]
    .mt/tmt/xxx: [0, 1, 0]
    m.x/.mx/xxx: [0, 1, 0]
    m.x/tmx/xxx: [0, 1, 0]
    mmt/tm./xxx: [0, 2, 0]
    mmx/tmx/xxx: [0, 1, 0]
    mtt/tmm/xxx: [0, 1, 0]
    t.x/.mx/xxx: [0, 3, 0]
    t.x/mmx/xxx: [0, 1, 0]
    tmx/tmx/xxx: [0, 1, 0]
  advisors:
    again: [8, 1, 0]
    blinders: [8, 5, 3]
    copycat: [8, 0, 0]
    defense: [8, 6, 6]
    dont-lose: [8, 0, 0]
    enough-rope: [8, 0, 0]
    fork: [8, 0, 0]
    greedy: [8, 5, 4]
    leery: [8, 0, 0]
    lookahead: [8, 5, 5]
    not-again: [8, 0, 0]
    panic: [8, 5, 5]
    patsy: [8, 4, 1]
    resign: [8, 0, 0]
    start: [8, 0, 0]
    victory: [8, 0, 0]
    win: [8, 0, 0]
