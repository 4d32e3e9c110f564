format: 1
game: connect-four
palette: [sudden-death, would-win, change-score]
begin:
  start: finish
  nodes:
    finish: {block: sudden-death, with: {points: 1000000}}
goal:
  against: random
  games: 100
  like:
    start: finish
    nodes:
      finish: {block: sudden-death, with: {points: 1000000}, exits: {next: danger}}
      danger: {block: would-win, with: {who: opponent}, exits: {yes: block-it}}
      block-it: {block: change-score, with: {how: increase, value: 10000}}
solution:
  start: finish
  nodes:
    finish: {block: sudden-death, with: {points: 1000000}, exits: {next: danger}}
    danger: {block: would-win, with: {who: opponent}, exits: {yes: block-it}}
    block-it: {block: change-score, with: {how: increase, value: 10000}}
wording:
  en: |
    name = Block them
    task = Your opponent wants four in a row too. If you cannot win at once, play where they would.
    hint-1 = Wire “Would win here?” to “next”, and choose “my opponent” in its settings.
    hint-2 = Wire “Change score” to its “yes”. Winning must still be worth more than blocking.
  de: |
    name = Blockieren
    task = Dein Gegner will auch vier in einer Reihe. Wenn du nicht sofort gewinnen kannst, spiele dort, wo er gewinnen würde.
    hint-1 = Verbinde „Gewinnt hier?“ mit „weiter“ und wähle in seinen Einstellungen „mein Gegner“.
    hint-2 = Hänge „Punkte ändern“ an „ja“. Gewinnen muss mehr wert bleiben als Blockieren.
