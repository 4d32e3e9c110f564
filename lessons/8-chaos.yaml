format: 1
follows: 7-trap
unlocks: [pattern]
goal:
  games: 100
  win: 50
  against: chaos-ai
solution:
  nodes:
    fork: {exits: {no: pair}}
    pair: {block: pattern, with: {pattern: xtt, turned: mirrored}, exits: {yes: stop-it}}
    stop-it: {block: change-score, with: {how: increase, value: 1000}}
wording:
  en: |
    name = Beat Chaos AI
    taunt = Two pupils built me in a week. Traps? I set those too!
    beaten = You spotted my trap before it was one. Respect!
    task = Many of Chaos AI’s traps begin with two tokens side by side. Give many points to a move next to such a pair.
    hint-1 = Three in a row with both ends free cannot be stopped. Two can.
    hint-2 = Wire “Pattern” to the “no” of “Double threat?”. Paint two of your opponent’s tokens in a row beside the place where yours lands.
    hint-3 = Wire “Change score” to the “yes” of “Pattern”, and make it 1000. Leave the pattern “mirrored”, so that it looks both ways.
  de: |
    name = Schlag Chaos AI
    taunt = Zwei Schüler haben mich in einer Woche gebaut. Fallen? Die stelle ich auch!
    beaten = Du hast meine Falle erkannt, bevor sie eine war. Respekt!
    task = Viele Fallen von Chaos AI beginnen mit zwei Steinen nebeneinander. Gib einem Zug neben so ein Paar viele Punkte.
    hint-1 = Drei in einer Reihe mit zwei freien Enden sind nicht zu stoppen. Zwei schon.
    hint-2 = Hänge „Muster“ an das „nein“ von „Zwickmühle?“. Male neben dein Zielfeld zwei Steine des Gegners in einer Reihe.
    hint-3 = Hänge „Punkte ändern“ an das „ja“ von „Muster“ und nimm 1000. Lass das Muster „gespiegelt“, damit es nach beiden Seiten schaut.
