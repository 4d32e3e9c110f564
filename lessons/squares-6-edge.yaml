format: 1
follows: squares-5-corner
goal:
  games: 20
  unbeaten: 100
  against:
    mascot: fox
    colour: grey
    start: finish
    nodes:
      finish: {block: sudden-death, exits: {next: danger}}
      danger: {block: would-win, with: {who: opponent}, exits: {yes: danger-points, no: fork}}
      danger-points: {block: change-score, with: {value: 10000}, exits: {next: fork}}
      fork: {block: double-threat, exits: {yes: fork-points, no: centre}}
      fork-points: {block: change-score, with: {value: 2000}, exits: {next: centre}}
      centre: {block: prefer-center, with: {points: -100}, exits: {next: corner}}
      corner: {block: rule-card, with: {card: 6}, exits: {yes: corner-points, no: opposite}}
      corner-points: {block: change-score, with: {value: 50}, exits: {next: opposite}}
      opposite: {block: rule-card, with: {card: 3}, exits: {yes: opposite-points}}
      opposite-points: {block: change-score, with: {value: 20}}
solution:
  nodes:
    corner: {exits: {no: edge}}
    edge: {block: rule-card, with: {card: 9}, exits: {yes: trap}}
wording:
  en: |
    name = The exception
    opponent = Sly Silas
    taunt = You love corners, don’t you? Do take one. I insist.
    beaten = An edge! Nobody ever plays an edge!
    task = When Silas holds two opposite corners, a third corner is a trap. Just then, play an edge.
    hint-1 = An edge makes a threat that he must block, so he has no time for his trap. One of the cards says just that.
    hint-2 = Wire a second “Rule card”, with card 9, to the “no” of the first. Wire its “yes” to the points that you give for a trap.
  de: |
    name = Die Ausnahme
    opponent = Schlauer Silas
    taunt = Du magst doch Ecken, oder? Nimm ruhig eine. Ich bestehe darauf.
    beaten = Ein Randfeld! Niemand spielt je ein Randfeld!
    task = Hat Silas zwei Ecken, die sich gegenüberliegen, ist die dritte Ecke eine Falle. Spiele genau dann an den Rand.
    hint-1 = Ein Randfeld macht eine Drohung, die er blockieren muss. So fehlt ihm die Zeit für seine Falle. Eine der Karten sagt genau das.
    hint-2 = Hänge eine zweite „Regelkarte“ mit Karte 9 an das „nein“ der ersten. Verbinde ihr „ja“ mit den Punkten für deine Fallen.
