format: 1
game: yavalath:size=4
palette: [sudden-death, would-win, would-lose, change-score, veto, makes-line]
begin:
  start: finish
  nodes:
    finish: {block: sudden-death}
goal:
  games: 100
  win: 65
  against:
    mascot: owl
    colour: green
    start: careful
    nodes:
      careful: {block: would-lose, exits: {yes: never}}
      never: {block: veto}
solution:
  start: finish
  nodes:
    finish: {block: sudden-death, exits: {next: careful}}
    careful: {block: would-lose, exits: {yes: never, no: danger}}
    never: {block: veto}
    danger: {block: would-win, with: {who: opponent}, exits: {yes: block-it}}
    block-it: {block: change-score, with: {value: 1000}}
wording:
  en: |
    name = Win at a new game
    opponent = Wary Wanda
    taunt = I never make three in a line.
    beaten = Well played! Now go back to your own game, and press “Build a strategy” there.
    task = New rules need new ideas. In the game of step 4, four in a line wins and three loses. Build a strategy for it.
    hint-1 = First stop losing. After “Sudden death”, ask “Would lose here?”, and wire “yes” to “Veto”.
    hint-2 = Then block her: wire “no” to “Would win here?” for your opponent, and its “yes” to “Change score” with 1000.
  de: |
    name = Gewinne ein neues Spiel
    opponent = Wachsame Wanda
    taunt = Ich mache nie eine Dreierreihe.
    beaten = Gut gespielt! Geh jetzt zu deinem eigenen Spiel und drück dort „Strategie bauen“.
    task = Neue Regeln brauchen neue Ideen. Im Spiel aus Schritt 4 gewinnt eine Viererreihe, und eine Dreierreihe verliert. Bau eine Strategie dafür.
    hint-1 = Hör zuerst auf zu verlieren. Frag nach „Sofort gewinnen“ noch „Verliert hier?“ und verbinde „ja“ mit „Verbieten“.
    hint-2 = Dann blockiere sie: Verbinde „nein“ mit „Gewinnt hier?“ für den Gegner, und dessen „ja“ mit „Punkte ändern“ um 1000.
