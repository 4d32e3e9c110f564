format: 1
follows: 2-win
unlocks: [would-win, change-score]
goal:
  games: 20
  win: 85
  against:
    mascot: monkey
    colour: orange
    start: edges
    nodes:
      edges: {block: center-distance, with: {points: -10}, exits: {next: on-mine}}
      on-mine: {block: pattern, with: {pattern: x/m}, exits: {yes: stack}}
      stack: {block: change-score, with: {value: 100}}
solution:
  nodes:
    finish: {exits: {next: danger}}
    danger: {block: would-win, with: {who: opponent}, exits: {yes: block-it}}
    block-it: {block: change-score, with: {how: increase, value: 10000}}
wording:
  en: |
    name = Block them
    opponent = Tower Tom
    taunt = One, two, three, four, and my tower is done. Nobody ever stops me!
    beaten = Hey! You put a token on my tower!
    task = Tom wants four in a row too. If you cannot win at once, play where he would.
    hint-1 = Add “Would win here?”, and choose “my opponent” in its settings.
    hint-2 = Wire “Change score” to its “yes”. Make it 10000, so that blocking beats the middle.
  de: |
    name = Blockieren
    opponent = Turm-Tom
    taunt = Eins, zwei, drei, vier, fertig ist mein Turm. Mich hält nie jemand auf!
    beaten = He! Du hast einen Stein auf meinen Turm gelegt!
    task = Tom will auch vier in einer Reihe. Wenn du nicht sofort gewinnen kannst, spiele dort, wo er gewinnen würde.
    hint-1 = Füge „Gewinnt hier?“ hinzu und wähle in seinen Einstellungen „mein Gegner“.
    hint-2 = Hänge „Punkte ändern“ an „ja“. Nimm 10000, damit Blockieren mehr zählt als die Mitte.
