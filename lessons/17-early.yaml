format: 1
follows: 16-replies
goal:
  games: 100
  opening: 2
  win: 50
  against:
    mascot: chick
    colour: red
    start: finish
    nodes:
      finish: {block: sudden-death, exits: {next: danger}}
      danger: {block: would-win, with: {who: opponent}, exits: {yes: danger-points, no: gift}}
      danger-points: {block: change-score, with: {value: 10000}, exits: {next: gift}}
      gift: {block: gives-cell-above, exits: {yes: gift-points, no: distance}}
      gift-points: {block: change-score, with: {value: -5000}, exits: {next: distance}}
      distance: {block: center-distance, with: {points: 20}, exits: {next: their-two}}
      their-two: {block: open-lines, with: {who: opponent, tokens: 2, points: 500}, exits: {next: my-two}}
      my-two: {block: open-lines, with: {who: me, tokens: 2, points: -20}, exits: {next: on-mine}}
      on-mine: {block: pattern, with: {pattern: x/m}, exits: {yes: on-mine-points, no: left}}
      on-mine-points: {block: change-score, with: {value: -200}, exits: {next: left}}
      left: {block: column-is, with: {column: 1}, exits: {yes: left-points}}
      left-points: {block: change-score, with: {value: 50}}
solution:
  nodes:
    their-two: {exits: {next: my-one}}
    my-one: {block: open-lines, with: {who: me, tokens: 1, points: 30}, exits: {next: their-one}}
    their-one: {block: open-lines, with: {who: opponent, tokens: 1, points: 30}, exits: {next: friends}}
wording:
  en: |
    name = Start early
    opponent = Early Earl
    taunt = By the time you notice a line, I have had it for ages.
    beaten = You got up even earlier than I did.
    task = Lines are won and lost when they hold just one token. Count those too, yours and Earl’s.
    hint-1 = A line with one token is worth less than one with two. Try about a third.
    hint-2 = Add “Open lines” twice more, each with 1 token and 30 points: once for “me”, and once for “my opponent”.
  de: |
    name = Fang früh an
    opponent = Frieda Früh
    taunt = Wenn du eine Reihe bemerkst, gehört sie längst mir.
    beaten = Du bist ja noch früher aufgestanden als ich.
    task = Um eine Reihe wird schon gekämpft, wenn erst ein Stein darin liegt. Zähle auch solche Reihen, deine und Friedas.
    hint-1 = Eine Reihe mit einem Stein ist weniger wert als eine mit zweien. Probiere etwa ein Drittel.
    hint-2 = Füge „Offene Reihen“ noch zweimal hinzu, mit je 1 Stein und 30 Punkten: einmal für „ich“, einmal für „mein Gegner“.
