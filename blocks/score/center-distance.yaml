format: 1
order: 6
needs: [game-file]
parameters:
  points: {kind: number, default: 10}
exits: [next]
example: {move: 1, exit: next, score: -30}
wording:
  en: |
    name = Distance from centre
    sentence = Take off { $points } for each step from the centre
    help = Takes points away for each step from the centre to where this move lands. Where tokens drop, only columns count: in connect-four, column 4 loses nothing, and columns 1 and 7 lose three times the points.
    because = it is away from the centre
  de: |
    name = Abstand zur Mitte
    sentence = Zieh { $points } je Schritt von der Mitte ab
    help = Zieht für jeden Schritt von der Mitte bis zum Feld dieses Zugs Punkte ab. Wo Steine fallen, zählen nur Spalten: Bei Vier gewinnt verliert Spalte 4 nichts, die Spalten 1 und 7 verlieren die Punkte dreimal.
    because = es liegt neben der Mitte
