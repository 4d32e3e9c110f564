format: 1
name: Champion
game: connect-four
about: Builds threats in the rows that win the endgame, and minds what each move opens up.
knobs:
  my-empty: {value: 43, min: 3, max: 83}
  my-one: {value: 45, min: 5, max: 85}
  my-two: {value: 125, min: 5, max: 245}
  their-one: {value: 109, min: -11, max: 229}
  their-two: {value: 78, min: -42, max: 198}
  room-above: {value: 18, min: -22, max: 58}
  their-two-above: {value: -47, min: -87, max: -7}
  my-two-above: {value: -3, min: -43, max: 37}
  waste: {value: -159, min: -279, max: -39}
  force: {value: -40, min: -160, max: 80}
  forcing-reply: {value: -36, min: -76, max: 4}
  on-theirs: {value: -44, min: -84, max: -4}
  my-threat: {value: 255, min: 135, max: 375}
  their-threat: {value: 87, min: -33, max: 207}
  middle: {value: 10, min: -30, max: 50}
start: rules
nodes:
  rules:
    block: in-turn
    exits: {first: lines, second: ahead, third: finish}
  lines:
    block: use-strategy
    with: {strategy: lines, weight: 1}
    exits: {next: threats}
  threats:
    block: use-strategy
    with: {strategy: endgame-threats, weight: 1}
    exits: {next: after}
  after:
    block: use-strategy
    with: {strategy: what-it-opens, weight: 1}
  ahead:
    block: look-ahead
    with: {plies: 4}
    exits: {me: take-it, opponent: avoid}
  take-it:
    block: change-score
    with: {how: increase, value: 50000}
  avoid:
    block: change-score
    with: {how: decrease, value: 50000}
  finish:
    block: sudden-death
    with: {points: 1000000}
parts:
  lines:
    start: middle
    nodes:
      middle:
        block: center-distance
        with: {points: $middle}
        exits: {next: my-empty}
      my-empty:
        block: open-lines
        with: {who: me, tokens: 0, points: $my-empty}
        exits: {next: my-one}
      my-one:
        block: open-lines
        with: {who: me, tokens: 1, points: $my-one}
        exits: {next: my-two}
      my-two:
        block: open-lines
        with: {who: me, tokens: 2, points: $my-two}
        exits: {next: their-one}
      their-one:
        block: open-lines
        with: {who: opponent, tokens: 1, points: $their-one}
        exits: {next: their-two}
      their-two:
        block: open-lines
        with: {who: opponent, tokens: 2, points: $their-two}
        exits: {next: on-theirs}
      on-theirs:
        block: pattern
        with: {pattern: x/t, turned: as-painted}
        exits: {yes: cover}
      cover:
        block: change-score
        with: {how: increase, value: $on-theirs}
        label: On top of their token
  what-it-opens:
    start: rules
    nodes:
      rules:
        block: in-turn
        exits: {first: threat, second: imagine}
      threat:
        block: count-threats
        exits: {one: force}
      force:
        block: change-score
        with: {how: increase, value: $force}
        label: They must answer
      imagine:
        block: mock-throw-in
        exits: {next: room}
      room:
        block: open-lines
        with: {who: opponent, tokens: 0, points: $room-above}
        exits: {next: their-two}
      their-two:
        block: open-lines
        with: {who: me, tokens: 2, points: $their-two-above}
        exits: {next: my-two}
      my-two:
        block: open-lines
        with: {who: opponent, tokens: 2, points: $my-two-above}
        exits: {next: replies}
      replies:
        block: for-each-move
        exits: {each: my-win, done: above}
      my-win:
        block: can-win
        with: {who: opponent}
        exits: {no: gift}
      gift:
        block: gives-cell-above
        exits: {no: forces}
      forces:
        block: count-threats
        exits: {one: forcing, two: forcing, three: forcing}
      forcing:
        block: change-score
        with: {how: increase, value: $forcing-reply}
        label: A reply that I must answer
      above:
        block: would-win
        with: {who: opponent}
        exits: {yes: waste}
      waste:
        block: change-score
        with: {how: increase, value: $waste}
        label: My threat would just be blocked
  endgame-threats:
    start: started
    nodes:
      started:
        block: start-player
        exits: {yes: odd, no: even}
        label: Whoever starts gets the odd rows
      odd:
        block: row-is
        with: {row: odd}
        exits: {yes: mine-level, no: mine-across}
      even:
        block: row-is
        with: {row: even}
        exits: {yes: mine-level, no: mine-across}
      mine-level:
        block: use-strategy
        with: {strategy: my-three-same-rows, weight: $my-threat}
        exits: {next: theirs-across}
      theirs-across:
        block: use-strategy
        with: {strategy: their-three-other-rows, weight: $their-threat}
      mine-across:
        block: use-strategy
        with: {strategy: my-three-other-rows, weight: $my-threat}
        exits: {next: theirs-level}
      theirs-level:
        block: use-strategy
        with: {strategy: their-three-same-rows, weight: $their-threat}
  my-three-same-rows:
    start: shape-1
    nodes:
      shape-1:
        block: pattern
        with: {pattern: xemm, turned: mirrored}
        exits: {yes: found, no: shape-2}
      shape-2:
        block: pattern
        with: {pattern: xmem, turned: mirrored}
        exits: {yes: found, no: shape-3}
      shape-3:
        block: pattern
        with: {pattern: xmme, turned: mirrored}
        exits: {yes: found, no: shape-4}
      shape-4:
        block: pattern
        with: {pattern: exmm, turned: mirrored}
        exits: {yes: found, no: shape-5}
      shape-5:
        block: pattern
        with: {pattern: mxem, turned: mirrored}
        exits: {yes: found, no: shape-6}
      shape-6:
        block: pattern
        with: {pattern: mxme, turned: mirrored}
        exits: {yes: found, no: shape-7}
      shape-7:
        block: pattern
        with: {pattern: ...m/..e./.m../x..., turned: mirrored}
        exits: {yes: found, no: shape-8}
      shape-8:
        block: pattern
        with: {pattern: ...e/..m./.x../m..., turned: mirrored}
        exits: {yes: found, no: shape-9}
      shape-9:
        block: pattern
        with: {pattern: ...m/..x./.m../e..., turned: mirrored}
        exits: {yes: found, no: shape-10}
      shape-10:
        block: pattern
        with: {pattern: ...x/..m./.e../m..., turned: mirrored}
        exits: {yes: found}
      found:
        block: change-score
        with: {how: increase, value: 1}
  my-three-other-rows:
    start: shape-1
    nodes:
      shape-1:
        block: pattern
        with: {pattern: ...m/..m./.e../x..., turned: mirrored}
        exits: {yes: found, no: shape-2}
      shape-2:
        block: pattern
        with: {pattern: ...e/..m./.m../x..., turned: mirrored}
        exits: {yes: found, no: shape-3}
      shape-3:
        block: pattern
        with: {pattern: ...m/..m./.x../e..., turned: mirrored}
        exits: {yes: found, no: shape-4}
      shape-4:
        block: pattern
        with: {pattern: ...m/..e./.x../m..., turned: mirrored}
        exits: {yes: found, no: shape-5}
      shape-5:
        block: pattern
        with: {pattern: ...m/..x./.e../m..., turned: mirrored}
        exits: {yes: found, no: shape-6}
      shape-6:
        block: pattern
        with: {pattern: ...e/..x./.m../m..., turned: mirrored}
        exits: {yes: found, no: shape-7}
      shape-7:
        block: pattern
        with: {pattern: ...x/..m./.m../e..., turned: mirrored}
        exits: {yes: found, no: shape-8}
      shape-8:
        block: pattern
        with: {pattern: ...x/..e./.m../m..., turned: mirrored}
        exits: {yes: found}
      found:
        block: change-score
        with: {how: increase, value: 1}
  their-three-same-rows:
    start: shape-1
    nodes:
      shape-1:
        block: pattern
        with: {pattern: xett, turned: mirrored}
        exits: {yes: found, no: shape-2}
      shape-2:
        block: pattern
        with: {pattern: xtet, turned: mirrored}
        exits: {yes: found, no: shape-3}
      shape-3:
        block: pattern
        with: {pattern: xtte, turned: mirrored}
        exits: {yes: found, no: shape-4}
      shape-4:
        block: pattern
        with: {pattern: extt, turned: mirrored}
        exits: {yes: found, no: shape-5}
      shape-5:
        block: pattern
        with: {pattern: txet, turned: mirrored}
        exits: {yes: found, no: shape-6}
      shape-6:
        block: pattern
        with: {pattern: txte, turned: mirrored}
        exits: {yes: found, no: shape-7}
      shape-7:
        block: pattern
        with: {pattern: ...t/..e./.t../x..., turned: mirrored}
        exits: {yes: found, no: shape-8}
      shape-8:
        block: pattern
        with: {pattern: ...e/..t./.x../t..., turned: mirrored}
        exits: {yes: found, no: shape-9}
      shape-9:
        block: pattern
        with: {pattern: ...t/..x./.t../e..., turned: mirrored}
        exits: {yes: found, no: shape-10}
      shape-10:
        block: pattern
        with: {pattern: ...x/..t./.e../t..., turned: mirrored}
        exits: {yes: found}
      found:
        block: change-score
        with: {how: increase, value: 1}
  their-three-other-rows:
    start: shape-1
    nodes:
      shape-1:
        block: pattern
        with: {pattern: ...t/..t./.e../x..., turned: mirrored}
        exits: {yes: found, no: shape-2}
      shape-2:
        block: pattern
        with: {pattern: ...e/..t./.t../x..., turned: mirrored}
        exits: {yes: found, no: shape-3}
      shape-3:
        block: pattern
        with: {pattern: ...t/..t./.x../e..., turned: mirrored}
        exits: {yes: found, no: shape-4}
      shape-4:
        block: pattern
        with: {pattern: ...t/..e./.x../t..., turned: mirrored}
        exits: {yes: found, no: shape-5}
      shape-5:
        block: pattern
        with: {pattern: ...t/..x./.e../t..., turned: mirrored}
        exits: {yes: found, no: shape-6}
      shape-6:
        block: pattern
        with: {pattern: ...e/..x./.t../t..., turned: mirrored}
        exits: {yes: found, no: shape-7}
      shape-7:
        block: pattern
        with: {pattern: ...x/..t./.t../e..., turned: mirrored}
        exits: {yes: found, no: shape-8}
      shape-8:
        block: pattern
        with: {pattern: ...x/..e./.t../t..., turned: mirrored}
        exits: {yes: found}
      found:
        block: change-score
        with: {how: increase, value: 1}
