format: 1
follows: 14-spoil
unlocks: [mock-throw-in]
goal:
  games: 200
  opening: 2
  win: 85
  against:
    mascot: cat
    colour: grey
    start: finish
    nodes:
      finish: {block: sudden-death, exits: {next: danger}}
      danger: {block: would-win, with: {who: opponent}, exits: {yes: danger-points, no: gift}}
      danger-points: {block: change-score, with: {value: 10000}, exits: {next: gift}}
      gift: {block: gives-cell-above, exits: {yes: gift-points, no: distance}}
      gift-points: {block: change-score, with: {value: -5000}, exits: {next: distance}}
      distance: {block: center-distance, with: {points: 20}, exits: {next: low}}
      low: {block: stay-low, with: {points: 200}, exits: {next: my-one}}
      my-one: {block: open-lines, with: {who: me, tokens: 1, points: 10}, exits: {next: their-two}}
      their-two: {block: open-lines, with: {who: opponent, tokens: 2, points: 200}, exits: {next: odd}}
      odd: {block: row-is, with: {row: odd}, exits: {yes: odd-points, no: my-pair}}
      odd-points: {block: change-score, with: {value: 200}, exits: {next: my-pair}}
      my-pair: {block: pattern, with: {pattern: xmmp, turned: mirrored}, exits: {yes: my-pair-points}}
      my-pair-points: {block: change-score, with: {value: 100}}
solution:
  nodes:
    wait: {exits: {next: imagine}}
    imagine: {block: mock-throw-in, exits: {next: above}}
    above: {block: would-win, with: {who: opponent}, exits: {yes: wasted}}
    wasted: {block: change-score, with: {how: decrease, value: 500}}
wording:
  en: |
    name = What if?
    opponent = Lurking Lou
    taunt = Thank you for filling the cell under your winning place. Now I can reach it.
    beaten = You left it empty, and I had to fill it myself!
    task = Do not play right under a cell where you would win: Lou just blocks it. Imagine your move, and look at the cell above.
    hint-1 = After “Mock throw-in”, the blocks look at an imagined board. The same column now means the cell above.
    hint-2 = Such a move is a single threat. So wire “Mock throw-in” after the block that takes points off for those.
    hint-3 = After “Mock throw-in”, ask “Would win here?” about yourself. Wire “Change score” to its “yes”, and take off 500.
  de: |
    name = Was wäre, wenn?
    opponent = Lauernder Lou
    taunt = Danke, dass du das Feld unter deinem Siegfeld füllst. Jetzt komme ich dran.
    beaten = Du hast es frei gelassen, und ich musste es selbst füllen!
    task = Spiele nicht direkt unter dein Siegfeld, sonst blockiert Lou es. Stell dir deinen Zug vor und prüfe das Feld darüber.
    hint-1 = Nach „Probewurf“ sehen die Blöcke ein gedachtes Brett. Dieselbe Spalte meint jetzt das Feld darüber.
    hint-2 = So ein Zug ist eine einzelne Drohung. Hänge „Probewurf“ also hinter den Block, der dafür Punkte abzieht.
    hint-3 = Frag nach „Probewurf“ mit „Gewinnt hier?“ nach dir selbst. Hänge „Punkte ändern“ an sein „ja“ und zieh 500 ab.
