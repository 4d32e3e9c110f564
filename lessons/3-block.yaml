format: 1
follows: 2-win
unlocks: [would-win, change-score]
goal:
  games: 10
  win: 80
  against:
    mascot: monkey
    colour: orange
    start: finish
    nodes:
      finish: {block: sudden-death, exits: {next: distance}}
      distance: {block: center-distance, with: {points: -10}, exits: {next: on-mine}}
      on-mine: {block: pattern, with: {pattern: x/m}, exits: {yes: on-mine-points, no: their-tower}}
      on-mine-points: {block: change-score, with: {value: 100}, exits: {next: their-tower}}
      their-tower: {block: pattern, with: {pattern: x/t/t}, exits: {yes: their-tower-points, no: my-tower}}
      their-tower-points: {block: change-score, with: {value: 200}, exits: {next: my-tower}}
      my-tower: {block: pattern, with: {pattern: x/m/m}, exits: {yes: my-tower-points}}
      my-tower-points: {block: change-score, with: {value: 200}}
solution:
  nodes:
    centre: {exits: {next: danger}}
    danger: {block: would-win, with: {who: opponent}, exits: {yes: block-it}}
    block-it: {block: change-score, with: {how: increase, value: 10000}}
wording:
  en: |
    name = Block them
    opponent = Tower Tom
    taunt = One, two, three, four, and my tower is done. Nobody ever stops me!
    beaten = Hey! You put a token on my tower!
    task = Tom wants four in a row too. Play where he would win, and give that far more points than the middle.
    hint-1 = A block with a question has two exits. Give points only if the answer is yes.
    hint-2 = Add “Would win here?” at the end, and choose “my opponent” in its settings.
    hint-3 = Wire “Change score” to the “yes” of “Would win here?”. Make it 10000, so that blocking counts for more than the middle.
  de: |
    name = Blockieren
    opponent = Turm-Tom
    taunt = Eins, zwei, drei, vier, fertig ist mein Turm. Mich hält nie jemand auf!
    beaten = He! Du hast einen Stein auf meinen Turm gelegt!
    task = Tom will auch vier in einer Reihe. Spiele dort, wo er gewinnen würde, und gib dafür viel mehr Punkte als für die Mitte.
    hint-1 = Ein Block mit einer Frage hat zwei Ausgänge. Gib nur dann Punkte, wenn die Antwort Ja ist.
    hint-2 = Hänge „Gewinnt hier?“ ans Ende und wähle in seinen Einstellungen „mein Gegner“.
    hint-3 = Hänge „Punkte ändern“ an das „ja“ von „Gewinnt hier?“. Nimm 10000, damit Blockieren mehr zählt als die Mitte.
