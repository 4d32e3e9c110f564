format: 1
follows: 3-block
unlocks: [center-distance]
goal:
  games: 20
  win: 75
  against:
    mascot: cat
    colour: yellow
    start: finish
    nodes:
      finish: {block: sudden-death, exits: {next: danger}}
      danger: {block: would-win, with: {who: opponent}, exits: {yes: danger-points, no: gift}}
      danger-points: {block: change-score, with: {value: 10000}, exits: {next: gift}}
      gift: {block: gives-cell-above, exits: {yes: gift-points, no: follows}}
      gift-points: {block: change-score, with: {value: -5000}, exits: {next: follows}}
      follows: {block: follows-last-move, exits: {yes: follows-points, no: their-two}}
      follows-points: {block: change-score, with: {value: 50}, exits: {next: their-two}}
      their-two: {block: open-lines, with: {who: opponent, tokens: 2, points: 20}, exits: {next: left}}
      left: {block: column-is, with: {column: 1}, exits: {yes: left-points}}
      left-points: {block: change-score, with: {value: 20}}
solution:
  nodes:
    danger: {exits: {no: near}}
    near: {block: center-distance, with: {points: 10}}
wording:
  en: |
    name = The forgotten “no”
    opponent = Copycat Cleo
    taunt = Wherever you play, I play too. And once the middle is full, you have no plan at all.
    beaten = Next to the middle! Why didn’t I copy that?
    task = When there is nothing to block and the middle is full, your strategy only guesses. Make it stay near the middle.
    hint-1 = Most rows of four run through the columns near the middle.
    hint-2 = An exit with no wire ends the way. Which exit is taken when there is nothing to block?
    hint-3 = Wire “Distance from centre” to the “no” of “Would win here?”.
  de: |
    name = Das vergessene „nein“
    opponent = Mia Nachmach
    taunt = Wo du spielst, spiele ich auch. Und wenn die Mitte voll ist, hast du keinen Plan mehr.
    beaten = Neben die Mitte! Warum habe ich das nicht nachgemacht?
    task = Ist nichts zu blockieren und die Mitte voll, rät deine Strategie nur. Lass sie nah an der Mitte bleiben.
    hint-1 = Die meisten Viererreihen laufen durch die Spalten nahe der Mitte.
    hint-2 = Ein Ausgang ohne Leitung beendet den Weg. Welcher Ausgang ist dran, wenn es nichts zu blockieren gibt?
    hint-3 = Hänge „Abstand zur Mitte“ an das „nein“ von „Gewinnt hier?“.
