format: 1
follows: 18-odd-even
goal:
  games: 200
  opening: 2
  win: 80
  against:
    mascot: dragon
    colour: green
    start: finish
    nodes:
      finish: {block: sudden-death, exits: {next: danger}}
      danger: {block: would-win, with: {who: opponent}, exits: {yes: danger-points, no: gift}}
      danger-points: {block: change-score, with: {value: 10000}, exits: {next: gift}}
      gift: {block: gives-cell-above, exits: {yes: gift-points, no: distance}}
      gift-points: {block: change-score, with: {value: -5000}, exits: {next: distance}}
      distance: {block: center-distance, with: {points: 20}, exits: {next: my-one}}
      my-one: {block: open-lines, with: {who: me, tokens: 1, points: 50}, exits: {next: started}}
      started: {block: start-player, exits: {yes: odd-row, no: even-row}}
      odd-row: {block: row-is, with: {row: odd}, exits: {yes: row-points}}
      even-row: {block: row-is, with: {row: even}, exits: {yes: row-points}}
      row-points: {block: change-score, with: {value: -100}}
solution:
  nodes:
    think: {exits: {next: opens}}
    opens: {block: open-lines, with: {who: me, tokens: 2, points: -50}, exits: {next: replies}}
wording:
  en: |
    name = No presents
    opponent = Greedy Gus
    taunt = Every move of yours opens a new cell for me. Keep them coming!
    beaten = Nothing but rotten cells for me today.
    task = Each move opens the cell above it. Take points off if that cell would be good for Gus.
    hint-1 = You know how to tell a good cell: count the open lines through it. Do that on the imagined board.
    hint-2 = Put “Open lines” between “Mock throw-in” and “For each move”: -50 points for each line with 2 of his tokens.
  de: |
    name = Keine Geschenke
    opponent = Gustav Gierig
    taunt = Jeder deiner Züge öffnet mir ein neues Feld. Nur weiter so!
    beaten = Heute gab es für mich nur faule Felder.
    task = Jeder Zug öffnet das Feld darüber. Zieh Punkte ab, wenn dieses Feld gut für Gustav wäre.
    hint-1 = Ein gutes Feld erkennst du an den offenen Reihen, die hindurchlaufen. Zähle sie auf dem gedachten Brett.
    hint-2 = Setze „Offene Reihen“ zwischen „Probewurf“ und „Für jeden Zug“: -50 Punkte je Reihe mit 2 seiner Steine.
