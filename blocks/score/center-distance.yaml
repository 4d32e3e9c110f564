format: 1
order: 6
needs: [gravity]
parameters:
  points: {kind: number, default: 10}
exits: [next]
example: {move: 1, exit: next, score: -30}
wording:
  en: |
    name = Distance from centre
    sentence = Take off { $points } for each step from the centre
    help = Takes points away for each column between this move and the centre. Column 4 loses nothing; columns 1 and 7 lose three times the points.
    because = it is away from the centre
  de: |
    name = Abstand zur Mitte
    sentence = Zieh { $points } je Schritt von der Mitte ab
    help = Zieht für jede Spalte Abstand zur Mitte Punkte ab. Spalte 4 verliert nichts, die Spalten 1 und 7 verlieren die Punkte dreimal.
    because = es liegt neben der Mitte
