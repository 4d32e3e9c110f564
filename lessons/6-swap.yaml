format: 1
follows: 5-rows
unlocks: [gives-cell-above, veto]
goal:
  games: 50
  opening: 2
  win: 70
  against:
    mascot: panda
    colour: green
    start: finish
    nodes:
      finish: {block: sudden-death, exits: {next: danger}}
      danger: {block: would-win, with: {who: opponent}, exits: {yes: danger-points, no: centre}}
      danger-points: {block: change-score, with: {value: 10000}, exits: {next: centre}}
      centre: {block: prefer-center, with: {points: -500}, exits: {next: my-one}}
      my-one: {block: open-lines, with: {who: me, tokens: 1, points: 10}, exits: {next: their-neighbours}}
      their-neighbours: {block: neighbours, with: {who: opponent, points: -50}, exits: {next: odd}}
      odd: {block: row-is, with: {row: odd}, exits: {yes: odd-points}}
      odd-points: {block: change-score, with: {value: 20}}
solution:
  nodes:
    friends: {exits: {next: gift}}
    gift: {block: gives-cell-above, exits: {yes: never}}
    never: {block: veto}
wording:
  en: |
    name = Don’t help them
    opponent = Clara Climber
    taunt = I’m in no hurry. Sooner or later you build me a step, and up I go.
    beaten = No step for me? How am I to get up there?
    task = Your token can be the step on which Clara climbs to a win. Never play where she could win right on top.
    hint-1 = Look at a game that you lost. Whose token lies under her last one?
    hint-2 = Add “Gives the cell above?” after “Neighbours”.
    hint-3 = Wire “Veto” to the “yes” of “Gives the cell above?”. Such a move is then never played.
  de: |
    name = Hilf ihr nicht
    opponent = Klara Kletter
    taunt = Ich habe Zeit. Früher oder später baust du mir eine Stufe, und dann geht es hinauf.
    beaten = Keine Stufe für mich? Wie soll ich denn da hochkommen?
    task = Dein Stein kann die Stufe sein, auf der Klara zum Sieg steigt. Spiele nie dort, wo sie direkt obendrauf gewinnt.
    hint-1 = Sieh dir eine verlorene Partie an. Wessen Stein liegt unter ihrem letzten?
    hint-2 = Hänge „Schenkt das Feld?“ hinter „Nachbarn“.
    hint-3 = Hänge „Verbieten“ an das „ja“ von „Schenkt das Feld?“. So ein Zug wird dann nie gespielt.
