format: 1
follows: squares-3-centre
unlocks: [double-threat]
goal:
  games: 100
  win: 65
  against:
    mascot: dog
    colour: yellow
    start: finish
    nodes:
      finish: {block: sudden-death, exits: {next: danger}}
      danger: {block: would-win, with: {who: opponent}, exits: {yes: danger-points, no: edge}}
      danger-points: {block: change-score, with: {value: 10000}, exits: {next: edge}}
      edge: {block: rule-card, with: {card: 8}, exits: {yes: edge-points}}
      edge-points: {block: change-score, with: {value: 50}}
solution:
  nodes:
    centre: {exits: {next: fork}}
    fork: {block: double-threat, exits: {yes: trap}}
    trap: {block: change-score, with: {how: increase, value: 2000}}
wording:
  en: |
    name = Two ways to win
    opponent = Edgy Eddie
    taunt = I block every row. A draw is fine by me.
    beaten = Left or right? Whichever I block, you win!
    task = Eddie blocks every threat, but only one at a time. Give points to a square that makes two at once.
    hint-1 = Wire “Double threat?” to the “next” of “Prefer the centre”.
    hint-2 = Wire “Change score” to the “yes” of “Double threat?”, and make it 2000.
  de: |
    name = Zwei Wege zum Sieg
    opponent = Randolf Rand
    taunt = Ich blockiere jede Reihe. Unentschieden reicht mir.
    beaten = Links oder rechts? Was ich auch blockiere, du gewinnst!
    task = Randolf blockiert jede Drohung, aber immer nur eine. Gib Punkte für ein Feld, das zwei auf einmal macht.
    hint-1 = Hänge „Zwickmühle?“ an das „weiter“ von „Mitte bevorzugen“.
    hint-2 = Hänge „Punkte ändern“ an das „ja“ von „Zwickmühle?“ und nimm 2000.
