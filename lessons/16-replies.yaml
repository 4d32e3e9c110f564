format: 1
follows: 15-imagine
unlocks: [in-turn, for-each-move]
goal:
  games: 100
  opening: 2
  win: 80
  against:
    mascot: fox
    colour: pink
    start: finish
    nodes:
      finish: {block: sudden-death, exits: {next: ahead}}
      ahead: {block: look-ahead, with: {plies: 3}, exits: {me: take-it, opponent: avoid, nobody: centre}}
      take-it: {block: change-score, with: {value: 50000}, exits: {next: centre}}
      avoid: {block: change-score, with: {value: -50000}, exits: {next: centre}}
      centre: {block: prefer-center, with: {points: -500}, exits: {next: low}}
      low: {block: stay-low, with: {points: 20}, exits: {next: my-one}}
      my-one: {block: open-lines, with: {who: me, tokens: 1, points: 50}, exits: {next: started}}
      started: {block: start-player, exits: {yes: odd-row, no: even-row}}
      odd-row: {block: row-is, with: {row: odd}, exits: {yes: row-points, no: beside-mine}}
      even-row: {block: row-is, with: {row: even}, exits: {yes: row-points, no: beside-mine}}
      row-points: {block: change-score, with: {value: 20}, exits: {next: beside-mine}}
      beside-mine: {block: pattern, with: {pattern: xm, turned: mirrored}, exits: {yes: beside-mine-points, no: imagine}}
      beside-mine-points: {block: change-score, with: {value: 20}, exits: {next: imagine}}
      imagine: {block: mock-throw-in, exits: {next: win-above}}
      win-above: {block: would-win, with: {who: opponent}, exits: {yes: win-above-points}}
      win-above-points: {block: change-score, with: {value: 50}}
solution:
  nodes:
    around: {exits: {done: rules}}
    rules: {block: in-turn, exits: {first: gift, second: think}}
    think: {block: mock-throw-in, exits: {next: replies}}
    replies: {block: for-each-move, exits: {each: their-fork}}
    their-fork: {block: double-threat, exits: {yes: trapped}}
    trapped: {block: change-score, with: {how: decrease, value: 1500}}
    fork: {exits: {no: threats}}
    pair:
    gap:
    stop-it:
wording:
  en: |
    name = Every reply
    opponent = Tricky Trixie
    taunt = I know more traps than you can ever paint.
    beaten = You tried all my moves before I did. That is my trick!
    task = Imagine your move, and then try each of Trixie’s replies. Take points off if one gives her a double threat.
    hint-1 = This rule needs a way of its own. Wire “Rules in turn” to the “done” of your loop, with “Gives the cell above?” at “1”.
    hint-2 = At the “2” of “Rules in turn”, chain “Mock throw-in”, “For each move” and “Double threat?”. At its “yes”, take off 1500 with “Change score”.
    hint-3 = The new rule sees all that your two patterns saw. For three stars, delete them and their points.
  de: |
    name = Jede Antwort
    opponent = Trixi Trickreich
    taunt = Ich kenne mehr Fallen, als du je malen kannst.
    beaten = Du hast alle meine Züge vor mir ausprobiert. Das ist mein Trick!
    task = Stell dir deinen Zug vor und probiere jede Antwort von Trixi. Zieh Punkte ab, wenn ihr eine davon eine Zwickmühle gibt.
    hint-1 = Diese Regel braucht einen eigenen Weg. Hänge „Regeln nacheinander“ an das „fertig“ deiner Schleife und „Schenkt das Feld?“ an „1“.
    hint-2 = An die „2“ von „Regeln nacheinander“ kommen „Probewurf“, „Für jeden Zug“ und „Zwickmühle?“. Zieh an dessen „ja“ mit „Punkte ändern“ 1500 ab.
    hint-3 = Die neue Regel sieht alles, was deine zwei Muster sahen. Lösche sie und ihre Punkte, dann gibt es drei Sterne.
