format: 1
follows: squares-4-trap
unlocks: [rule-card]
goal:
  games: 100
  unbeaten: 90
  against:
    mascot: panda
    colour: purple
    start: finish
    nodes:
      finish: {block: sudden-death, exits: {next: danger}}
      danger: {block: would-win, with: {who: opponent}, exits: {yes: danger-points, no: fork}}
      danger-points: {block: change-score, with: {value: 10000}, exits: {next: fork}}
      fork: {block: double-threat, exits: {yes: fork-points, no: centre}}
      fork-points: {block: change-score, with: {value: 2000}, exits: {next: centre}}
      centre: {block: prefer-center, with: {points: 100}, exits: {next: corner}}
      corner: {block: rule-card, with: {card: 6}, exits: {yes: corner-points}}
      corner-points: {block: change-score, with: {value: 50}}
solution:
  nodes:
    fork: {exits: {no: corner}}
    corner: {block: rule-card, with: {card: 6}, exits: {yes: take-it}}
    take-it: {block: change-score, with: {how: increase, value: 50}}
wording:
  en: |
    name = Into the corner
    opponent = Middle Millie
    taunt = I take the centre first. One step onto an edge, and you are mine.
    beaten = Always in the corner. I can’t get at you there.
    task = If Millie has the centre, an edge square loses. Prefer the corners, though not as much as the centre.
    hint-1 = “Rule card” asks what kind of square this is. Card 6 is a corner.
    hint-2 = Wire “Rule card” with card 6 to the “no” of “Double threat?”. Wire “Change score” to its “yes”, and make it 50.
  de: |
    name = Ab in die Ecke
    opponent = Milli Mitte
    taunt = Ich nehme zuerst die Mitte. Ein Schritt an den Rand, und du gehörst mir.
    beaten = Immer in der Ecke. Da komme ich nicht an dich heran.
    task = Hat Milli die Mitte, verliert ein Randfeld. Bevorzuge die Ecken, aber nicht so sehr wie die Mitte.
    hint-1 = „Regelkarte“ fragt, was für ein Feld das ist. Karte 6 ist eine Ecke.
    hint-2 = Hänge „Regelkarte“ mit Karte 6 an das „nein“ von „Zwickmühle?“. An ihr „ja“ kommt „Punkte ändern“ mit 50.
