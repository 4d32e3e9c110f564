format: 1
order: 34
needs: [boxes]
exits: [yes, no]
example: {moves: a1-b1 a2-b2 b1-c1 b2-c2 c1-c2, move: a1-a2, exit: yes, score: 0}
wording:
  en: |
    name = Double-deal?
    sentence = Is it a double-deal?
    help = A double-deal declines the last two boxes of a chain, or the last four of a loop. The opponent gets them, but then has to draw another line, which often opens the next chain.
    because = it is { $exit ->
       *[yes] a double-deal
        [no] no double-deal
      }
  de: |
    name = Doppelangebot?
    sentence = Ist er ein Doppelangebot?
    help = Ein Doppelangebot verzichtet auf die letzten zwei Kästchen einer Kette oder die letzten vier eines Rings. Der Gegner bekommt sie, muss dann aber noch einen Strich ziehen, der oft die nächste Kette öffnet.
    because = er ist { $exit ->
       *[yes] ein Doppelangebot
        [no] kein Doppelangebot
      }
