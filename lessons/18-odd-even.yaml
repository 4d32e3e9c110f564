format: 1
follows: 17-early
unlocks: [start-player, row-is]
goal:
  games: 200
  opening: 2
  win: 65
  against: fox
solution:
  nodes:
    rules: {exits: {third: started}}
    started: {block: start-player, exits: {yes: odd, no: even}}
    odd: {block: row-is, with: {row: odd}, exits: {yes: my-row}}
    even: {block: row-is, with: {row: even}, exits: {yes: my-row}}
    my-row: {block: change-score, with: {how: increase, value: 50}}
wording:
  en: |
    name = Odd and even
    taunt = I spoil your lines, and I hand you nothing. Shall we call it a draw?
    beaten = The board filled up, and I had to play under your row. How sly!
    task = When the board fills up, whoever started gets the odd rows, and the other the even ones. Build in the rows that will be yours.
    hint-1 = Rows count from 1 at the bottom. Which are yours depends on who started.
    hint-2 = Wire “Did I start?” to the “3” of “Rules in turn”.
    hint-3 = After “Did I start?”, ask “Odd or even row?”: “odd” at “yes”, and “even” at “no”. Let both lead to one “Change score” of 50.
  de: |
    name = Gerade und ungerade
    taunt = Ich verderbe deine Reihen und schenke dir nichts. Einigen wir uns auf Unentschieden?
    beaten = Das Brett wurde voll, und ich musste unter deine Reihe spielen. Wie schlau!
    task = Wird das Brett voll, bekommt die ungeraden Reihen, wer begonnen hat, und der andere die geraden. Baue in deinen Reihen.
    hint-1 = Die Reihen zählen von unten, ab 1. Welche dir gehören, hängt davon ab, wer begonnen hat.
    hint-2 = Hänge „Habe ich begonnen?“ an die „3“ von „Regeln nacheinander“.
    hint-3 = Frag nach „Habe ich begonnen?“ mit „Gerade Reihe?“: an „ja“ nach „ungerade“, an „nein“ nach „gerade“. Beide führen zu einem „Punkte ändern“ mit 50.
