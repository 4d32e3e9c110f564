format: 1
order: 0
needs: [prices]
parameters:
  weight: {kind: number, default: 1}
  opening: {kind: whole, max: 10000, default: 6}
exits: [next]
example: {moves: 6 6, move: 5, exit: next, score: 105}
wording:
  en: |
    name = Expected profit
    sentence = { $weight ->
       *[else] Add { $weight } × my profit if the rival stays
        [1] Add my profit if the rival stays
      }
    help = Gives each price the profit that it would bring if the rival kept their last price. Alone, it plays the best reply. It knows of a shock only afterwards.
    because = my profit if the rival stays
    word-opening = The rival’s price to expect at first
  de: |
    name = Erwarteter Gewinn
    sentence = { $weight ->
       *[else] Addiere { $weight } × meinen Gewinn, wenn der Rivale bleibt
        [1] Addiere meinen Gewinn, wenn der Rivale bleibt
      }
    help = Gibt jedem Preis den Gewinn, den er brächte, wenn der Rivale bei seinem letzten Preis bliebe. Allein spielt er die beste Antwort. Von einem Schock weiß er erst danach.
    because = mein Gewinn, wenn der Rivale bleibt
    word-opening = Anfangs erwarteter Preis des Rivalen
