format: 1
order: 42
needs: [takes]
parameters:
  points: {kind: number, default: 100}
exits: [next]
example: {moves: a2a3 b7b6 a3a4 b6b5, move: a4b5, exit: next, score: 100}
wording:
  en: |
    name = Material
    sentence = Add { $points } for each piece that I lead by
    help = Sets my pieces against the opponent’s, after this move. If I am behind, it takes points off. In chess, each piece counts as the pawns that it is worth.
    because = the lead in material
  de: |
    name = Material
    sentence = Gib { $points } je Figur Vorsprung
    help = Vergleicht meine Figuren mit den gegnerischen, nach diesem Zug. Liege ich zurück, zieht es Punkte ab. Im Schach zählt jede Figur so viele Bauern, wie sie wert ist.
    because = der Vorsprung an Material
