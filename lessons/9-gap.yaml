format: 1
follows: 8-chaos
goal:
  games: 20
  win: 70
  against:
    mascot: rabbit
    colour: purple
    start: finish
    nodes:
      finish: {block: sudden-death, exits: {next: danger}}
      danger: {block: would-win, with: {who: opponent}, exits: {yes: danger-points, no: fork}}
      danger-points: {block: change-score, with: {value: 10000}, exits: {next: fork}}
      fork: {block: double-threat, exits: {yes: fork-points, no: distance}}
      fork-points: {block: change-score, with: {value: 2000}, exits: {next: distance}}
      distance: {block: center-distance, with: {points: 20}, exits: {next: their-two}}
      their-two: {block: open-lines, with: {who: opponent, tokens: 2, points: 100}, exits: {next: odd}}
      odd: {block: row-is, with: {row: odd}, exits: {yes: odd-points, no: gap}}
      odd-points: {block: change-score, with: {value: 50}, exits: {next: gap}}
      gap: {block: pattern, with: {pattern: xpm, turned: mirrored}, exits: {yes: gap-points, no: imagine}}
      gap-points: {block: change-score, with: {value: 300}, exits: {next: imagine}}
      imagine: {block: mock-throw-in, exits: {next: win-above}}
      win-above: {block: would-win, with: {who: opponent}, exits: {yes: win-above-points}}
      win-above-points: {block: change-score, with: {value: -50}}
solution:
  nodes:
    pair: {exits: {no: gap}}
    gap: {block: pattern, with: {pattern: txt}, exits: {yes: stop-it}}
wording:
  en: |
    name = Mind the gap
    opponent = Gary Gap
    taunt = A pair? Me? My tokens aren’t even touching.
    beaten = You sat down right in my gap!
    task = Gary leaves a gap between two tokens, and fills it later. Get into the gap first.
    hint-1 = Your pattern sees only tokens that touch. You need a second one.
    hint-2 = Wire another “Pattern” to the “no” of the first. Paint one of his tokens on the left of yours, and one on the right.
    hint-3 = Wire the “yes” of the new “Pattern” to the “Change score” that the first one uses, with its 1000 points. Two wires may lead to one block.
    hint-4 = Still losing? A gap must not count for more than your own double threat, or than blocking. Give those 2000 and 10000.
  de: |
    name = Achtung, Lücke
    opponent = Lukas Lücke
    taunt = Ein Paar? Ich? Meine Steine berühren sich doch gar nicht.
    beaten = Du hast dich mitten in meine Lücke gesetzt!
    task = Lukas lässt zwischen zwei Steinen eine Lücke und füllt sie später. Sei vor ihm in der Lücke.
    hint-1 = Dein Muster sieht nur Steine, die sich berühren. Du brauchst ein zweites.
    hint-2 = Hänge noch ein „Muster“ an das „nein“ des ersten. Male einen seiner Steine links von deinem und einen rechts.
    hint-3 = Verbinde das „ja“ vom neuen „Muster“ mit dem „Punkte ändern“ des ersten, das 1000 Punkte gibt. Zwei Leitungen dürfen zum selben Block führen.
    hint-4 = Du verlierst noch? Eine Lücke darf nicht mehr zählen als deine eigene Zwickmühle oder als Blockieren. Gib dafür 2000 und 10000.
