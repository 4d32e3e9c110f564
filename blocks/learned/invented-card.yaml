format: 1
order: 21
needs: [nine-squares, winning-lines]
parameters:
  name: {kind: text, default: "?"}
  turned: {choices: [all-directions, as-painted]}
  square-1: {choices: [any, mine, theirs, empty, play]}
  square-2: {choices: [any, mine, theirs, empty, play]}
  square-3: {choices: [any, mine, theirs, empty, play]}
  square-4: {choices: [any, mine, theirs, empty, play]}
  square-5: {choices: [any, mine, theirs, empty, play]}
  square-6: {choices: [any, mine, theirs, empty, play]}
  square-7: {choices: [any, mine, theirs, empty, play]}
  square-8: {choices: [any, mine, theirs, empty, play]}
  square-9: {choices: [any, mine, theirs, empty, play]}
exits: [yes, no]
example: {moves: 1 5, move: 9, with: {square-1: mine, square-9: play}, exit: yes, score: 0}
wording:
  en: |
    name = Invented card
    sentence = Does the card “{ $name }” allow it?
    help = A rule card of your own, as the Lab makes them. If the board looks as the card says, it allows the free squares that are marked “play here”.
    because = the card “{ $name }” { $exit ->
       *[yes] allows it
        [no] does not allow it
      }
    word-name = Name
    word-turned = Fits
    word-all-directions = also turned or mirrored
    word-as-painted = only as painted
    word-square-1 = Square 1
    word-square-2 = Square 2
    word-square-3 = Square 3
    word-square-4 = Square 4
    word-square-5 = Square 5
    word-square-6 = Square 6
    word-square-7 = Square 7
    word-square-8 = Square 8
    word-square-9 = Square 9
    word-any = anything
    word-mine = mine
    word-theirs = theirs
    word-empty = empty
    word-play = play here
  de: |
    name = Erfundene Karte
    sentence = Erlaubt es die Karte „{ $name }“?
    help = Eine eigene Regelkarte, wie sie im Labor entsteht. Sieht das Brett so aus, wie die Karte es sagt, erlaubt sie die freien Felder mit „hier setzen“.
    because = die Karte „{ $name }“ { $exit ->
       *[yes] erlaubt es
        [no] erlaubt es nicht
      }
    word-name = Name
    word-turned = Passt
    word-all-directions = auch gedreht oder gespiegelt
    word-as-painted = nur wie gemalt
    word-square-1 = Feld 1
    word-square-2 = Feld 2
    word-square-3 = Feld 3
    word-square-4 = Feld 4
    word-square-5 = Feld 5
    word-square-6 = Feld 6
    word-square-7 = Feld 7
    word-square-8 = Feld 8
    word-square-9 = Feld 9
    word-any = egal
    word-mine = meins
    word-theirs = gegnerisch
    word-empty = leer
    word-play = hier setzen
