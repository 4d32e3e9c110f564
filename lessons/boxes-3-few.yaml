format: 1
follows: boxes-2-third
unlocks: [chain-given]
goal:
  games: 100
  win: 70
  against:
    mascot: bear
    colour: grey
    start: box
    nodes:
      box: {block: closes-box, exits: {yes: box-points, no: third}}
      box-points: {block: change-score, with: {value: 1000}, exits: {next: third}}
      third: {block: third-side, exits: {yes: third-points}}
      third-points: {block: change-score, with: {value: -100}}
solution:
  nodes:
    box: {exits: {no: gift}}
    gift: {block: chain-given, with: {points: 100}}
    third:
    avoid:
wording:
  en: |
    name = Small presents
    opponent = Careful Carl
    taunt = I draw no third side either. Let’s see what you do when you have to.
    beaten = One box for me, and ten for you. Is that fair?
    task = In the end, every line gives something away. Choose the one that gives away the fewest boxes.
    hint-1 = One third side can give away a whole chain of boxes. Count them.
    hint-2 = Wire “Boxes given away” to the “no” of “Closes a box?”. For three stars, delete “Third side?” and its points.
  de: |
    name = Kleine Geschenke
    opponent = Volker Vorsicht
    taunt = Ich zeichne auch keine dritte Seite. Mal sehen, was du tust, wenn du musst.
    beaten = Ein Kästchen für mich und zehn für dich. Ist das gerecht?
    task = Am Ende verschenkt jeder Strich etwas. Wähle den, der die wenigsten Kästchen verschenkt.
    hint-1 = Eine einzige dritte Seite kann eine ganze Kette verschenken. Zähle die Kästchen.
    hint-2 = Hänge „Verschenkte Kästchen“ an das „nein“ von „Schließt ein Kästchen?“. Lösche „Dritte Seite?“ samt Abzug, dann gibt es drei Sterne.
