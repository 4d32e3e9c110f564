format: 1
follows: 1-middle
unlocks: [sudden-death]
goal:
  games: 20
  win: 75
  against:
    mascot: bear
    colour: blue
    start: finish
    nodes:
      finish: {block: sudden-death, exits: {next: on-theirs}}
      on-theirs: {block: pattern, with: {pattern: x/t}, exits: {yes: on-theirs-points, no: left}}
      on-theirs-points: {block: change-score, with: {value: 100}, exits: {next: left}}
      left: {block: column-is, with: {column: 1}, exits: {yes: left-points, no: imagine}}
      left-points: {block: change-score, with: {value: 10}, exits: {next: imagine}}
      imagine: {block: mock-throw-in, exits: {next: win-above}}
      win-above: {block: would-win, with: {who: opponent}, exits: {yes: win-above-points}}
      win-above-points: {block: change-score, with: {value: 500}}
solution:
  start: finish
  nodes:
    finish: {block: sudden-death, with: {points: 1000000}, exits: {next: centre}}
wording:
  en: |
    name = Never miss a win
    opponent = Larry Lid
    taunt = I put a lid on your tower. And you never notice your other rows!
    beaten = You saw that row? I only ever look at towers.
    task = Your strategy overlooks its own four in a row. Make it win whenever it can.
    hint-1 = A move that wins at once should get far more points than any other.
    hint-2 = Add “Sudden death”. Its best place is right at the start, with everything else at its “next”.
  de: |
    name = Keinen Sieg verpassen
    opponent = Didi Deckel
    taunt = Auf deinen Turm setze ich einen Deckel. Und deine anderen Reihen bemerkst du nie!
    beaten = Die Reihe hast du gesehen? Ich schaue immer nur auf Türme.
    task = Deine Strategie übersieht ihre eigene Viererreihe. Lass sie gewinnen, wann immer sie kann.
    hint-1 = Ein Zug, der sofort gewinnt, sollte viel mehr Punkte bekommen als jeder andere.
    hint-2 = Füge „Sofort gewinnen“ hinzu. Am besten steht es gleich am Start, und alles andere hängt an seinem „weiter“.
