format: 1
follows: boxes-1-take
unlocks: [third-side]
goal:
  games: 50
  win: 80
  against: grabber
solution:
  nodes:
    box: {exits: {no: third}}
    third: {block: third-side, exits: {yes: avoid}}
    avoid: {block: change-score, with: {how: decrease, value: 100}}
wording:
  en: |
    name = Never the third side
    taunt = You draw three sides, and I draw the fourth. Good teamwork!
    beaten = Not one box left lying around for me.
    task = Whoever draws the third side of a box gives it away. Take points off such a line.
    hint-1 = Wire “Third side?” to the “no” of “Closes a box?”.
    hint-2 = Wire “Change score” to the “yes” of “Third side?”. Choose “decrease”, by 100.
  de: |
    name = Nie die dritte Seite
    taunt = Du zeichnest drei Seiten und ich die vierte. Gute Teamarbeit!
    beaten = Kein einziges Kästchen liegt mehr für mich herum.
    task = Wer die dritte Seite eines Kästchens zeichnet, verschenkt es. Zieh so einem Strich Punkte ab.
    hint-1 = Hänge „Dritte Seite?“ an das „nein“ von „Schließt ein Kästchen?“.
    hint-2 = Hänge „Punkte ändern“ an das „ja“ von „Dritte Seite?“. Wähle „senken“, um 100.
