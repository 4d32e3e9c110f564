format: 1
follows: 6-swap
unlocks: [double-threat]
goal:
  games: 20
  win: 70
  against:
    mascot: dog
    colour: red
    start: finish
    nodes:
      finish: {block: sudden-death, exits: {next: danger}}
      danger: {block: would-win, with: {who: opponent}, exits: {yes: danger-points, no: gift}}
      danger-points: {block: change-score, with: {value: 10000}, exits: {next: gift}}
      gift: {block: gives-cell-above, exits: {yes: gift-points, no: distance}}
      gift-points: {block: change-score, with: {value: -5000}, exits: {next: distance}}
      distance: {block: center-distance, with: {points: 10}, exits: {next: my-one}}
      my-one: {block: open-lines, with: {who: me, tokens: 1, points: -100}, exits: {next: odd}}
      odd: {block: row-is, with: {row: odd}, exits: {yes: odd-points}}
      odd-points: {block: change-score, with: {value: 200}}
solution:
  nodes:
    gift: {exits: {no: fork}}
    fork: {block: double-threat, exits: {yes: trap}}
    trap: {block: change-score, with: {how: increase, value: 2000}}
wording:
  en: |
    name = Set a trap
    opponent = Wally Wall
    taunt = Make a threat, and I block it. Every single time.
    beaten = Two threats at once? But I have only one token!
    task = Wally blocks every threat, but only one at a time. Give points to a move that makes two at once.
    hint-1 = With two ways to win, you always have one left.
    hint-2 = Wire “Double threat?” to the “no” of “Gives the cell above?”.
    hint-3 = Wire “Change score” to the “yes” of “Double threat?”, and make it 2000.
  de: |
    name = Eine Falle stellen
    opponent = Manni Mauer
    taunt = Droh du nur, ich blockiere. Jedes einzelne Mal.
    beaten = Zwei Drohungen auf einmal? Ich habe doch nur einen Stein!
    task = Manni blockiert jede Drohung, aber immer nur eine. Gib Punkte für einen Zug, der zwei auf einmal macht.
    hint-1 = Hast du zwei Wege zum Sieg, bleibt dir immer einer übrig.
    hint-2 = Hänge „Zwickmühle?“ an das „nein“ von „Schenkt das Feld?“.
    hint-3 = Hänge „Punkte ändern“ an das „ja“ von „Zwickmühle?“ und nimm 2000.
