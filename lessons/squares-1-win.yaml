format: 1
game: tic-tac-toe
unlocks: [sudden-death]
goal:
  games: 100
  win: 60
  against:
    mascot: chick
    colour: pink
    start: centre
    nodes:
      centre: {block: prefer-center, with: {points: -100}, exits: {next: corner}}
      corner: {block: rule-card, with: {card: 6}, exits: {yes: corner-points}}
      corner-points: {block: change-score, with: {value: 50}}
solution:
  start: finish
  nodes:
    finish: {block: sudden-death, with: {points: 1000000}}
wording:
  en: |
    name = Three in a row
    opponent = Dizzy Daisy
    taunt = I just put my mark anywhere. So do you, by the look of it!
    beaten = You did that on purpose!
    task = Your strategy gives each square points, and plays the one with the most. Make it win whenever it can.
    hint-1 = A square that completes your row should get far more points than any other.
    hint-2 = Tap or click “Sudden death”. That one block is enough.
  de: |
    name = Drei in einer Reihe
    opponent = Wilma Wirbel
    taunt = Ich setze einfach irgendwohin. Du auch, wie es aussieht!
    beaten = Das hast du mit Absicht gemacht!
    task = Deine Strategie gibt jedem Feld Punkte und spielt das mit den meisten. Lass sie gewinnen, wann immer sie kann.
    hint-1 = Ein Feld, das deine Reihe vollendet, sollte viel mehr Punkte bekommen als jedes andere.
    hint-2 = Tippe oder klicke auf „Sofort gewinnen“. Dieser eine Block reicht.
