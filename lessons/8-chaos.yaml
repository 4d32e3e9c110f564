format: 1
game: connect-four
palette: [change-score, sudden-death, open-lines, center-distance, would-win, pattern, gives-cell-above, double-threat, in-turn]
begin:
  start: rules
  nodes:
    rules: {block: in-turn, exits: {first: finish}}
    finish: {block: sudden-death, with: {points: 1000000}}
goal:
  against: chaos-ai
  games: 200
  opening: 2
  win: 60
solution:
  start: finish
  nodes:
    finish: {block: sudden-death, with: {points: 1000000}, exits: {next: rules}}
    rules: {block: in-turn, exits: {first: danger, second: gift, third: middle}}
    danger: {block: would-win, with: {who: opponent}, exits: {yes: block-it}}
    block-it: {block: change-score, with: {how: increase, value: 10000}}
    gift: {block: gives-cell-above, exits: {yes: avoid}}
    avoid: {block: change-score, with: {how: decrease, value: 5000}}
    middle: {block: center-distance, with: {points: 40}, exits: {next: theirs}}
    theirs: {block: open-lines, with: {who: opponent, tokens: 2, points: 60}}
wording:
  en: |
    name = Beat Chaos AI
    task = Two pupils built Chaos AI in a week. Put together all that you have learned, and win 60 games in 100 against it.
    hint-1 = Leave “Sudden death” at the start, and wire “Rules in turn” to its “next”. Give each idea an exit: block, and give away no cell above.
    hint-2 = Most lines of four run through the middle. Try “Distance from centre”.
    hint-3 = Spoil their plans early: give points for open lines with 2 of your opponent’s tokens.
  de: |
    name = Schlag Chaos AI
    task = Zwei Schüler haben Chaos AI in einer Woche gebaut. Setze alles zusammen, was du gelernt hast, und gewinne 60 von 100 Partien.
    hint-1 = Lass „Sofort gewinnen“ am Start und hänge „Regeln nacheinander“ an „weiter“. Gib jeder Idee einen Ausgang: blockieren, kein Feld verschenken.
    hint-2 = Die meisten Viererreihen laufen durch die Mitte. Probiere „Abstand zur Mitte“.
    hint-3 = Stör seine Pläne früh: Gib Punkte für offene Reihen mit 2 Steinen des Gegners.
