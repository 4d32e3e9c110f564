format: 1
order: 5
needs: [turns, deciding-moves]
hidden-with: [boxes]
exits: [none, one, two, three]
example: {moves: 1 1 2 2, move: 3, exit: one, score: 0}
graph:
  start: imagine
  nodes:
    imagine: {block: mock-throw-in, exits: {next: everywhere}}
    everywhere: {block: for-each-move, exits: {each: i-win}}
    i-win: {block: would-win, with: {who: opponent}, exits: {yes: count}}
    count: {block: change-score, with: {how: increase, value: 1}}
wording:
  en: |
    name = Count threats
    sentence = Count { $who ->
       *[me] my
        [opponent] my opponent’s
        [mover] the mover’s
      } threats after this move
    help = A threat is a place where the player could win with their next move. Counts them as they would be after this move. “Three” stands for three or more.
    because = threats after it: { $exit-word }
  de: |
    name = Drohungen zählen
    sentence = Zähle { $who ->
       *[me] meine Drohungen
        [opponent] die Drohungen des Gegners
        [mover] die Drohungen
      } nach diesem Zug
    help = Eine Drohung ist eine Stelle, an der der Spieler mit dem nächsten Zug gewinnen könnte. Zählt sie so, wie sie nach diesem Zug wären. „Drei“ steht für drei oder mehr.
    because = Drohungen danach: { $exit-word }
    word-none = keine
    word-one = eine
