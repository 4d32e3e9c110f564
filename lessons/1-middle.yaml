format: 1
game: connect-four
unlocks: [prefer-center]
goal:
  games: 10
  win: 80
  against:
    mascot: rabbit
    colour: pink
    start: distance
    nodes:
      distance: {block: center-distance, with: {points: -10}}
solution:
  start: centre
  nodes:
    centre: {block: prefer-center, with: {points: 100}}
wording:
  en: |
    name = Always play the middle
    opponent = Shy Sally
    taunt = The middle is far too crowded for me. I’ll stay at the edge.
    beaten = Oh! So the middle is good for something after all.
    task = Your strategy gives each column points, and plays the one with the most. Give points to the middle.
    hint-1 = Sally keeps away from the middle. You can have it all to yourself.
    hint-2 = Tap or click “Prefer the centre”. That one block is enough.
  de: |
    name = Immer in die Mitte
    opponent = Susi Scheu
    taunt = In der Mitte ist mir zu viel los. Ich bleibe am Rand.
    beaten = Oh! Die Mitte ist also doch zu etwas gut.
    task = Deine Strategie gibt jeder Spalte Punkte und spielt die mit den meisten. Gib der Mitte Punkte.
    hint-1 = Susi hält sich von der Mitte fern. Du hast sie ganz für dich.
    hint-2 = Tippe oder klicke auf „Mitte bevorzugen“. Dieser eine Block reicht.
