format: 1
game: connect-four
palette: [in-turn, would-win, change-score, prefer-center]
begin:
  start: danger
  nodes:
    danger: {block: would-win, with: {who: opponent}, exits: {yes: block-it}}
    block-it: {block: change-score, with: {how: increase, value: 10000}, exits: {next: centre}}
    centre: {block: prefer-center, with: {points: 100}}
goal:
  against: random
  games: 100
  like:
    start: danger
    nodes:
      danger: {block: would-win, with: {who: opponent}, exits: {yes: block-it, no: centre}}
      block-it: {block: change-score, with: {how: increase, value: 10000}}
      centre: {block: prefer-center, with: {points: 100}}
solution:
  start: rules
  nodes:
    rules: {block: in-turn, exits: {first: danger, second: centre}}
    danger: {block: would-win, with: {who: opponent}, exits: {yes: block-it}}
    block-it: {block: change-score, with: {how: increase, value: 10000}}
    centre: {block: prefer-center, with: {points: 100}}
wording:
  en: |
    name = The forgotten “no”
    task = This strategy should block, and otherwise play the middle. But it hardly ever does the second. Find out why, and mend it.
    hint-1 = Tap or click the score above column 4 to see the way that the run takes. Where does it stop?
    hint-2 = An exit with no wire ends the run. Wire “no” to the centre block, or hang both rules on “Rules in turn”.
  de: |
    name = Das vergessene „nein“
    task = Diese Strategie soll blockieren und sonst in die Mitte spielen. Das Zweite tut sie aber fast nie. Finde den Grund und repariere sie.
    hint-1 = Tippe oder klicke auf die Punkte über Spalte 4, um den Weg zu sehen. Wo hört er auf?
    hint-2 = Ein Ausgang ohne Leitung beendet den Weg. Verbinde „nein“ mit dem Mitte-Block oder hänge beide Regeln an „Regeln nacheinander“.
