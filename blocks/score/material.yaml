format: 1
order: 42
needs: [captures]
parameters:
  points: {kind: number, default: 100}
exits: [next]
example: {moves: a2a3 b7b6 a3a4 b6b5, move: a4b5, exit: next, score: 100}
wording:
  en: |
    name = Material
    sentence = Add { $points } for each pawn’s worth that I lead by
    help = Sets the worth of my pieces against the opponent’s, after this move. If I am behind, it takes points off.
    because = the lead in material
  de: |
    name = Material
    sentence = Gib { $points } je Bauernwert Vorsprung
    help = Vergleicht den Wert meiner Figuren mit dem der gegnerischen, nach diesem Zug. Liege ich zurück, zieht es Punkte ab.
    because = der Vorsprung an Material
