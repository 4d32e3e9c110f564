format: 1
game: connect-four
palette: [prefer-center, mock-throw-in, would-win, change-score, veto]
begin:
  start: centre
  nodes:
    centre: {block: prefer-center, with: {points: 100}}
goal:
  against: random
  games: 100
  like:
    start: gift
    nodes:
      gift: {block: gives-cell-above, exits: {yes: never}}
      never: {block: veto}
solution:
  start: centre
  nodes:
    centre: {block: prefer-center, with: {points: 100}, exits: {next: imagine}}
    imagine: {block: mock-throw-in, exits: {next: on-top}}
    on-top: {block: would-win, with: {who: me}, exits: {yes: never}}
    never: {block: veto}
wording:
  en: |
    name = Don’t help them
    task = A token can be the step on which your opponent climbs to a win. Never play where they could win right on top.
    hint-1 = “Mock throw-in” plays the move on an imagined board. After it, in the purple area, it is your opponent’s turn.
    hint-2 = There, ask “Would my opponent win here?”, and wire “Veto” to “yes”.
  de: |
    name = Hilf ihm nicht
    task = Ein Stein kann die Stufe sein, auf der dein Gegner zum Sieg steigt. Spiele nie dort, wo er direkt obendrauf gewinnen könnte.
    hint-1 = „Probewurf“ spielt den Zug auf einem gedachten Brett. Danach, im violetten Bereich, ist dein Gegner dran.
    hint-2 = Frag dort „Würde mein Gegner hier gewinnen?“ und hänge „Verbieten“ an „ja“.
