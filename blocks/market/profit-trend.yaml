format: 1
order: 8
needs: [market]
exits: [rising, falling, level]
example: {moves: 6 6 6 5, move: 5, exit: falling, score: 0}
wording:
  en: |
    name = Profit trend
    sentence = How is my profit going?
    help = Compares my profit last round with that of the round before. Until there are two, it is level.
    because = my profit is { $exit-word }
    word-rising = rising
    word-falling = falling
    word-level = level
  de: |
    name = Gewinntrend
    sentence = Wie entwickelt sich mein Gewinn?
    help = Vergleicht meinen Gewinn der letzten Runde mit dem der Runde davor. Bis es zwei gibt, gilt er als gleich.
    because = mein Gewinn { $exit-word }
    word-rising = steigt
    word-falling = fällt
    word-level = bleibt gleich
