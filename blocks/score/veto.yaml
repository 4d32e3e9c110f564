format: 1
order: 4
exits: []
example: {move: 1}
wording:
  en: |
    name = Veto
    sentence = Never play this move
    help = Rules this move out, whatever its score, also from inside a loop or a sub-strategy. If every move is ruled out, one is played at random.
  de: |
    name = Verbieten
    sentence = Spiele diesen Zug nie
    help = Schließt diesen Zug aus, egal wie viele Punkte er hat, auch aus einer Schleife oder Teilstrategie heraus. Sind alle Züge verboten, entscheidet der Zufall.
