format: 1
follows: boxes-3-few
unlocks: [double-deal]
goal:
  games: 200
  win: 55
  against: keeper
solution:
  start: deal
  nodes:
    deal: {block: double-deal, exits: {yes: keep-control, no: box}}
    keep-control: {block: change-score, with: {how: increase, value: 5000}}
wording:
  en: |
    name = Leave two
    taunt = Take your whole chain. Then you must open the next one for me.
    beaten = Two boxes for me, and then I must open every chain?
    task = Whoever takes a whole chain must open the next. Leave the last two boxes to your opponent, who then has to do it.
    hint-1 = That trick is called a double-deal. It must get more points than closing a box.
    hint-2 = Put “Double-deal?” at the start, with “Closes a box?” at its “no”. Wire “Change score” to its “yes”, and make it 5000.
  de: |
    name = Lass zwei liegen
    taunt = Nimm ruhig die ganze Kette. Dann musst du mir die nächste öffnen.
    beaten = Zwei Kästchen für mich, und dafür muss ich jede Kette öffnen?
    task = Wer eine ganze Kette nimmt, muss die nächste öffnen. Überlass die letzten zwei Kästchen dem Gegner, dann muss er es tun.
    hint-1 = Dieser Trick heißt Doppelangebot. Er muss mehr Punkte bekommen als ein geschlossenes Kästchen.
    hint-2 = Setze „Doppelangebot?“ an den Start und „Schließt ein Kästchen?“ an sein „nein“. An sein „ja“ kommt „Punkte ändern“ mit 5000.
