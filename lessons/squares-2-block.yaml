format: 1
follows: squares-1-win
unlocks: [would-win, change-score]
goal:
  games: 100
  win: 60
  against:
    mascot: rabbit
    colour: red
    start: finish
    nodes:
      finish: {block: sudden-death, exits: {next: centre}}
      centre: {block: prefer-center, with: {points: 100}, exits: {next: corner}}
      corner: {block: rule-card, with: {card: 6}, exits: {yes: corner-points}}
      corner-points: {block: change-score, with: {value: 50}}
solution:
  nodes:
    finish: {exits: {next: danger}}
    danger: {block: would-win, with: {who: opponent}, exits: {yes: block-it}}
    block-it: {block: change-score, with: {how: increase, value: 10000}}
wording:
  en: |
    name = Not so fast
    opponent = Racing Ray
    taunt = Three moves, and I’m done. I never even look at yours.
    beaten = Who put that in my way?
    task = Ray is quicker than you. If you cannot win at once, take the square where he would.
    hint-1 = Add “Would win here?” at the end, and choose “my opponent” in its settings.
    hint-2 = Wire “Change score” to the “yes” of “Would win here?”, and make it 10000.
  de: |
    name = Nicht so schnell
    opponent = Rasender Rudi
    taunt = Drei Züge, und ich bin fertig. Deine schaue ich mir gar nicht an.
    beaten = Wer hat mir das in den Weg gelegt?
    task = Rudi ist schneller als du. Wenn du nicht sofort gewinnen kannst, nimm das Feld, auf dem er gewinnen würde.
    hint-1 = Hänge „Gewinnt hier?“ ans Ende und wähle in seinen Einstellungen „mein Gegner“.
    hint-2 = Hänge „Punkte ändern“ an das „ja“ von „Gewinnt hier?“ und nimm 10000.
