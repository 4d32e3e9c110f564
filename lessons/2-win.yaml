format: 1
follows: 1-middle
unlocks: [sudden-death]
goal:
  win: 75
  against:
    mascot: bear
    colour: blue
    start: low
    nodes:
      low: {block: stay-low, exits: {next: tower}}
      tower: {block: pattern, with: {pattern: x/t/t}, exits: {yes: lid}}
      lid: {block: change-score, with: {value: 100}}
solution:
  nodes:
    centre: {exits: {next: finish}}
    finish: {block: sudden-death, with: {points: 1000000}}
wording:
  en: |
    name = Never miss a win
    opponent = Larry Lid
    taunt = I put a lid on every tower. And you never notice your other rows!
    beaten = You saw that row? I only ever look at towers.
    task = Your strategy overlooks its own four in a row. Make it win whenever it can.
    hint-1 = A move that wins at once should get far more points than any other.
    hint-2 = Add “Sudden death”.
  de: |
    name = Keinen Sieg verpassen
    opponent = Didi Deckel
    taunt = Ich setze auf jeden Turm einen Deckel. Und deine anderen Reihen merkst du nie!
    beaten = Die Reihe hast du gesehen? Ich schaue immer nur auf Türme.
    task = Deine Strategie übersieht ihre eigene Viererreihe. Lass sie gewinnen, wann immer sie kann.
    hint-1 = Ein Zug, der sofort gewinnt, sollte viel mehr Punkte bekommen als jeder andere.
    hint-2 = Füge „Sofort gewinnen“ hinzu.
