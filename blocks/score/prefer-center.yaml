format: 1
order: 2
needs: [center]
parameters:
  points: {kind: number, default: 100}
exits: [next]
example: {move: 4, exit: next, score: 100}
wording:
  en: |
    name = Prefer the centre
    sentence = Add { $points } in the centre
    help = Adds points if this move is the centre: column 4 in connect-four, square 5 in tic-tac-toe.
    because = it is the centre
  de: |
    name = Mitte bevorzugen
    sentence = Gib { $points } für die Mitte
    help = Gibt Punkte, wenn dieser Zug in die Mitte geht: Spalte 4 bei Vier gewinnt, Feld 5 bei Tic-Tac-Toe.
    because = es ist die Mitte
