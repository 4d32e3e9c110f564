format: 1
game: dots-and-boxes
unlocks: [closes-box, change-score]
goal:
  games: 10
  win: 90
  against:
    mascot: pig
    colour: yellow
    start: third
    nodes:
      third: {block: third-side, exits: {yes: third-points}}
      third-points: {block: change-score, with: {value: 10}}
solution:
  start: box
  nodes:
    box: {block: closes-box, exits: {yes: take-it}}
    take-it: {block: change-score, with: {how: increase, value: 1000}}
wording:
  en: |
    name = Take the box
    opponent = Doodling Dot
    taunt = I just like drawing lines. Are there boxes in this game?
    beaten = Oh, so that is what the boxes are for.
    task = Your strategy gives each line points, and draws the one with the most. Make it close a box whenever it can.
    hint-1 = Tap or click “Closes a box?”. It asks its question about every line.
    hint-2 = Wire “Change score” to the “yes” of “Closes a box?”, and make it 1000.
  de: |
    name = Nimm das Kästchen
    opponent = Kritzel-Kim
    taunt = Ich male einfach gern Striche. Gibt es hier auch Kästchen?
    beaten = Ach, dafür sind die Kästchen da.
    task = Deine Strategie gibt jedem Strich Punkte und zieht den mit den meisten. Lass sie ein Kästchen schließen, wann immer es geht.
    hint-1 = Tippe oder klicke auf „Schließt ein Kästchen?“. Der Block stellt seine Frage für jeden Strich.
    hint-2 = Hänge „Punkte ändern“ an das „ja“ von „Schließt ein Kästchen?“ und nimm 1000.
