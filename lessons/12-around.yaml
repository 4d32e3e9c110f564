format: 1
follows: 11-surprise
unlocks: [for-each-direction, count-tokens]
words: [breakpoint]
goal:
  games: 100
  opening: 2
  win: 65
  against:
    mascot: octopus
    colour: green
    start: finish
    nodes:
      finish: {block: sudden-death, exits: {next: danger}}
      danger: {block: would-win, with: {who: opponent}, exits: {yes: danger-points, no: fork}}
      danger-points: {block: change-score, with: {value: 10000}, exits: {next: fork}}
      fork: {block: double-threat, exits: {yes: fork-points, no: my-one}}
      fork-points: {block: change-score, with: {value: 2000}, exits: {next: my-one}}
      my-one: {block: open-lines, with: {who: me, tokens: 1, points: 20}, exits: {next: my-two}}
      my-two: {block: open-lines, with: {who: me, tokens: 2, points: -500}, exits: {next: their-two}}
      their-two: {block: open-lines, with: {who: opponent, tokens: 2, points: 100}}
solution:
  nodes:
    friends: {exits: {next: around}}
    around: {block: for-each-direction, exits: {each: count, done: gift}}
    count: {block: count-tokens, with: {who: opponent, direction: current}, exits: {two: crowd}}
    crowd: {block: change-score, with: {how: increase, value: 100}}
wording:
  en: |
    name = Look all around
    opponent = Slanting Sam
    taunt = You only look left and right. I come at a slant.
    beaten = Have you got eyes in the back of your head?
    task = Your patterns see only flat pairs. Use a loop to find Sam’s pairs in every direction, and give 100 points for each.
    hint-1 = A loop runs the blocks at “each” once for every direction. Then the way goes on at “done”.
    hint-2 = Wire “For each direction” to the “next” of “Neighbours”, and its “done” to “Gives the cell above?”.
    hint-3 = At the “each” of “For each direction”, put “Count tokens” for “my opponent”. Wire “Change score” to its “two”.
  de: |
    name = Schau dich um
    opponent = Schräger Sam
    taunt = Du schaust nur nach links und rechts. Ich komme schräg.
    beaten = Hast du etwa Augen im Hinterkopf?
    task = Deine Muster sehen nur liegende Paare. Finde Sams Paare mit einer Schleife in jeder Richtung und gib für jedes 100 Punkte.
    hint-1 = Eine Schleife führt die Blöcke an „jeweils“ für jede Richtung einmal aus. Danach geht es bei „fertig“ weiter.
    hint-2 = Hänge „Für jede Richtung“ an das „weiter“ von „Nachbarn“ und verbinde sein „fertig“ mit „Schenkt das Feld?“.
    hint-3 = An das „jeweils“ von „Für jede Richtung“ kommt „Steine zählen“ für „mein Gegner“. Hänge „Punkte ändern“ an sein „zwei“.
