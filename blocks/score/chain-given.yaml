format: 1
order: 30
needs: [boxes]
parameters:
  points: {kind: number, default: 100}
exits: [none, one, two, three]
example: {moves: a1-b1 a2-b2 b1-c1 b2-c2, move: a1-a2, exit: two, score: -200}
wording:
  en: |
    name = Boxes given away
    sentence = Take off { $points } for each box that it gives away
    help = Counts the boxes that the opponent could close in a row after this line. A line that closes a box gives none away, because it keeps the turn. With 0 points, it only counts.
    because = boxes given away: { $exit-word }
    word-three = three or more
  de: |
    name = Verschenkte Kästchen
    sentence = Ziehe { $points } je verschenktem Kästchen ab
    help = Zählt die Kästchen, die der Gegner nach diesem Strich hintereinander schließen könnte. Ein Strich, der ein Kästchen schließt, verschenkt keines, weil man am Zug bleibt. Mit 0 Punkten zählt der Block nur.
    because = verschenkte Kästchen: { $exit-word }
    word-none = keines
    word-one = eines
    word-three = drei oder mehr
