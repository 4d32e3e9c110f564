format: 1
follows: squares-2-block
unlocks: [prefer-center]
goal:
  games: 100
  unbeaten: 75
  against:
    mascot: cat
    colour: teal
    start: finish
    nodes:
      finish: {block: sudden-death, exits: {next: danger}}
      danger: {block: would-win, with: {who: opponent}, exits: {yes: danger-points, no: fork}}
      danger-points: {block: change-score, with: {value: 10000}, exits: {next: fork}}
      fork: {block: double-threat, exits: {yes: fork-points, no: corner}}
      fork-points: {block: change-score, with: {value: 2000}, exits: {next: corner}}
      corner: {block: rule-card, with: {card: 6}, exits: {yes: corner-points}}
      corner-points: {block: change-score, with: {value: 50}}
solution:
  nodes:
    danger: {exits: {no: centre}}
    centre: {block: prefer-center, with: {points: 100}}
wording:
  en: |
    name = The best square
    opponent = Corner Conny
    taunt = Give me two corners, and you are in my trap.
    beaten = With you in the middle, my corners can’t see each other.
    task = Conny sets traps from the corners. One square lies in more rows than any other: take it when there is nothing to block.
    hint-1 = Count the rows through an edge, a corner and the centre.
    hint-2 = Wire “Prefer the centre” to the “no” of “Would win here?”.
  de: |
    name = Das beste Feld
    opponent = Ecken-Conny
    taunt = Gib mir zwei Ecken, und du sitzt in der Falle.
    beaten = Mit dir in der Mitte können sich meine Ecken nicht mehr sehen.
    task = Conny stellt Fallen aus den Ecken. Ein Feld liegt in mehr Reihen als alle anderen: Nimm es, wenn nichts zu blockieren ist.
    hint-1 = Zähle die Reihen durch ein Randfeld, eine Ecke und die Mitte.
    hint-2 = Hänge „Mitte bevorzugen“ an das „nein“ von „Gewinnt hier?“.
