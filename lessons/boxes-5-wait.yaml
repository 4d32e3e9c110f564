format: 1
follows: boxes-4-deal
unlocks: [safe-moves]
goal:
  games: 20
  win: 75
  against:
    mascot: unicorn
    colour: pink
    start: box
    nodes:
      box: {block: closes-box, exits: {yes: box-points, no: gift}}
      box-points: {block: change-score, with: {value: 1000}, exits: {next: gift}}
      gift: {block: chain-given, with: {points: 0}, exits: {two: gift-points}}
      gift-points: {block: change-score, with: {value: 100}}
solution:
  nodes:
    deal: {exits: {yes: endgame}}
    endgame: {block: safe-moves, with: {when: after, is: equal, value: 0}, exits: {yes: keep-control}}
wording:
  en: |
    name = Not too soon
    opponent = Generous Greta
    taunt = Here, have two boxes. Oh, you are giving them back? How kind!
    beaten = You kept them! That was not the idea.
    task = A double-deal only works if Greta has no safe line left to draw. Until then, take the boxes.
    hint-1 = “Safe moves left” counts the lines that give nothing away.
    hint-2 = Put “Safe moves left” between “Double-deal?” and its points. Ask whether the number is “equal to” 0, and go on at “yes”.
  de: |
    name = Nicht zu früh
    opponent = Greta Großzügig
    taunt = Hier, zwei Kästchen für dich. Oh, du gibst sie zurück? Wie nett!
    beaten = Du hast sie behalten! So war das nicht gedacht.
    task = Ein Doppelangebot wirkt nur, wenn Greta keinen sicheren Strich mehr hat. Nimm bis dahin die Kästchen.
    hint-1 = „Sichere Züge“ zählt die Striche, die nichts verschenken.
    hint-2 = Setze „Sichere Züge“ zwischen „Doppelangebot?“ und seine Punkte. Frag, ob die Zahl „gleich“ 0 ist, und mach bei „ja“ weiter.
