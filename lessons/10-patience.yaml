format: 1
follows: 9-gap
unlocks: [count-threats]
goal:
  games: 50
  opening: 2
  win: 80
  against:
    mascot: penguin
    colour: pink
    start: finish
    nodes:
      finish: {block: sudden-death, exits: {next: danger}}
      danger: {block: would-win, with: {who: opponent}, exits: {yes: danger-points, no: centre}}
      danger-points: {block: change-score, with: {value: 10000}, exits: {next: centre}}
      centre: {block: prefer-center, with: {points: 200}, exits: {next: their-one}}
      their-one: {block: open-lines, with: {who: opponent, tokens: 1, points: -50}, exits: {next: their-pair}}
      their-pair: {block: pattern, with: {pattern: xttp, turned: mirrored}, exits: {yes: their-pair-points, no: imagine}}
      their-pair-points: {block: change-score, with: {value: 200}, exits: {next: imagine}}
      imagine: {block: mock-throw-in, exits: {next: their-two-above}}
      their-two-above: {block: open-lines, with: {who: me, tokens: 2, points: -200}}
solution:
  nodes:
    gap: {exits: {no: threats}}
    threats: {block: count-threats, exits: {one: wait}}
    wait: {block: change-score, with: {how: decrease, value: 100}}
wording:
  en: |
    name = Save your threats
    opponent = Patient Pia
    taunt = Go on, threaten me. I block, and soon you have nothing left.
    beaten = You waited even longer than I did!
    task = A single threat is simply blocked, and then your row is spoilt. Take points off such a move, and wait for a better one.
    hint-1 = Keep a row until it can be part of a trap.
    hint-2 = Wire “Count threats” to the “no” of your last “Pattern”.
    hint-3 = Wire “Change score” to the “one” of “Count threats”. Choose “decrease”, by 100.
  de: |
    name = Spar dir Drohungen auf
    opponent = Gerda Geduld
    taunt = Droh mir ruhig. Ich blockiere, und bald hast du nichts mehr.
    beaten = Du hast ja noch länger gewartet als ich!
    task = Eine einzelne Drohung wird einfach blockiert, und deine Reihe ist hin. Zieh so einem Zug Punkte ab und warte lieber.
    hint-1 = Heb dir eine Reihe auf, bis sie Teil einer Falle werden kann.
    hint-2 = Hänge „Drohungen zählen“ an das „nein“ von deinem letzten „Muster“.
    hint-3 = Hänge „Punkte ändern“ an das „eine“ von „Drohungen zählen“. Wähle „senken“, um 100.
