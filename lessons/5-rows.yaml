format: 1
follows: 4-rules
unlocks: [neighbours]
goal:
  games: 50
  win: 70
  against:
    mascot: frog
    colour: teal
    start: finish
    nodes:
      finish: {block: sudden-death, exits: {next: danger}}
      danger: {block: would-win, with: {who: opponent}, exits: {yes: danger-points, no: low}}
      danger-points: {block: change-score, with: {value: 10000}, exits: {next: low}}
      low: {block: stay-low, with: {points: 500}, exits: {next: my-one}}
      my-one: {block: open-lines, with: {who: me, tokens: 1, points: 10}, exits: {next: their-one}}
      their-one: {block: open-lines, with: {who: opponent, tokens: 1, points: -100}, exits: {next: imagine}}
      imagine: {block: mock-throw-in, exits: {next: my-two-above}}
      my-two-above: {block: open-lines, with: {who: opponent, tokens: 2, points: 20}}
solution:
  nodes:
    near: {exits: {next: friends}}
    friends: {block: neighbours, with: {who: me, points: 10}}
wording:
  en: |
    name = Build rows
    opponent = Flat Fred
    taunt = I spread out nice and flat. Your lonely tokens will never get past me.
    beaten = Your tokens stick together like frogspawn!
    task = A token on its own makes no row. Give points to places next to your own tokens.
    hint-1 = The more of your tokens lie around a place, the more rows can grow there.
    hint-2 = Wire “Neighbours” to the “next” of “Distance from centre”.
  de: |
    name = Reihen bauen
    opponent = Flacher Fred
    taunt = Ich mache mich schön breit. Deine einsamen Steine kommen nie an mir vorbei.
    beaten = Deine Steine kleben ja zusammen wie Froschlaich!
    task = Ein Stein allein macht keine Reihe. Gib Punkte für Felder neben deinen eigenen Steinen.
    hint-1 = Je mehr deiner Steine um ein Feld liegen, desto mehr Reihen können dort wachsen.
    hint-2 = Hänge „Nachbarn“ an das „weiter“ von „Abstand zur Mitte“.
