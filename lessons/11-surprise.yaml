format: 1
follows: 10-patience
unlocks: [turn-is, chance]
words: [seed]
goal:
  games: 200
  win: 60
  against:
    mascot: octopus
    colour: blue
    start: finish
    nodes:
      finish: {block: sudden-death, exits: {next: danger}}
      danger: {block: would-win, with: {who: opponent}, exits: {yes: danger-points, no: my-neighbours}}
      danger-points: {block: change-score, with: {value: 10000}, exits: {next: my-neighbours}}
      my-neighbours: {block: neighbours, with: {who: me, points: 50}, exits: {next: left}}
      left: {block: column-is, with: {column: 1}, exits: {yes: left-points, no: started}}
      left-points: {block: change-score, with: {value: 50}, exits: {next: started}}
      started: {block: start-player, exits: {yes: odd-row, no: even-row}}
      odd-row: {block: row-is, with: {row: odd}, exits: {yes: row-points}}
      even-row: {block: row-is, with: {row: even}, exits: {yes: row-points}}
      row-points: {block: change-score, with: {value: -500}}
solution:
  nodes:
    threats: {exits: {none: first-turn}}
    first-turn: {block: turn-is, with: {turn: 1}, exits: {yes: lucky}}
    lucky: {block: chance, with: {percent: 50}, exits: {yes: surprise}}
    surprise: {block: change-score, with: {how: increase, value: 1000}}
wording:
  en: |
    name = Surprise!
    opponent = Professor Rote
    taunt = You always begin the same way. I know that game by heart.
    beaten = That opening is not in my notes!
    task = If your first move is always the same, so is the game. Leave your first move to chance.
    hint-1 = Ask whether this is your first turn. If it is, let luck give points to some columns.
    hint-2 = Wire “Which turn?”, with turn 1, to the “none” of “Count threats”. Wire “Chance” to its “yes”.
    hint-3 = Wire “Change score” to the “yes” of “Chance”, and make it 1000.
  de: |
    name = Überraschung!
    opponent = Professor Auswendig
    taunt = Du fängst immer gleich an. Diese Partie kann ich im Schlaf.
    beaten = Diese Eröffnung steht nicht in meinen Notizen!
    task = Ist dein erster Zug immer derselbe, ist es auch die Partie. Überlass deinen ersten Zug dem Zufall.
    hint-1 = Frag, ob das dein erster Zug ist. Wenn ja, lass das Glück ein paar Spalten Punkte geben.
    hint-2 = Hänge „Welcher Zug?“ mit Zug 1 an das „keine“ von „Drohungen zählen“. An sein „ja“ kommt „Zufall“.
    hint-3 = Hänge „Punkte ändern“ an das „ja“ von „Zufall“ und nimm 1000.
