format: 1
follows: 19-above
unlocks: [look-ahead]
goal:
  games: 100
  opening: 2
  unbeaten: 50
  against: mcts:1000
solution:
  nodes:
    rules: {exits: {fourth: ahead}}
    ahead: {block: look-ahead, with: {plies: 8}, exits: {me: trap, opponent: trapped}}
    trap: {with: {value: 50000}}
    trapped: {with: {value: 50000}}
    gift: {exits: {no: threats}}
    opens:
      exits:
    fork:
    replies:
    their-fork:
wording:
  en: |
    name = Beat the machine
    taunt = I have no rules. I play a thousand games in my head before each move.
    beaten = Result: you have held your own. I have checked it a thousand times.
    task = The machine’s traps take several moves to close. Search ahead: take a forced win, and avoid a forced loss.
    hint-1 = Wire “Look ahead” to the “4” of “Rules in turn”, and let it look 8 moves ahead.
    hint-2 = Wire its “me” to the points for your traps, and “my opponent” to the points that you take off for theirs. Make both 50000.
    hint-3 = “Look ahead” finds every double threat by itself. For three stars, delete “For each move” and both “Double threat?” blocks.
  de: |
    name = Schlag die Maschine
    taunt = Ich habe keine Regeln. Vor jedem Zug spiele ich tausend Partien im Kopf.
    beaten = Ergebnis: Du hast standgehalten. Ich habe es tausendmal geprüft.
    task = Die Fallen der Maschine schnappen erst nach mehreren Zügen zu. Rechne voraus: Nimm sichere Siege, meide sichere Niederlagen.
    hint-1 = Hänge „Vorausrechnen“ an die „4“ von „Regeln nacheinander“ und lass es 8 Züge weit rechnen.
    hint-2 = Verbinde sein „ich“ mit den Punkten für deine Fallen und „mein Gegner“ mit dem Abzug für ihre. Nimm für beide 50000.
    hint-3 = „Vorausrechnen“ findet jede Zwickmühle von selbst. Lösche „Für jeden Zug“ und beide „Zwickmühle?“, dann gibt es drei Sterne.
