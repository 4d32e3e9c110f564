format: 1
order: 1
needs: [prices]
parameters:
  to: {choices: [number, rival-last, rival-average, my-last, my-cost]}
  price: {kind: whole, max: 10000, default: 5, only-with: [number]}
  plus: {kind: number, default: 0, only-with: [rival-last, rival-average, my-last, my-cost]}
  opening: {kind: whole, max: 10000, default: 6, only-with: [rival-last, rival-average, my-last]}
exits: [next]
example: {moves: 6 6, move: 5, with: {to: rival-last, plus: -1}, exit: next, score: 100}
wording:
  en: |
    name = Set price to
    sentence = { $to ->
       *[else] Set price to { $to-word }{ step }, opening with { $opening }
        [number] Set price to { $price }
        [my-cost] Set price to my cost{ step }
      }
    help = Decides the price. The nearest price in the market’s range gets 100 points, and each price further off 10 fewer. It replaces the points so far, so the last such block on the way decides. The opening price is for the first round, which has no past.
    step = { $plus ->
       *[else] { " " }{ $plus-signed }
        [0] { "" }
      }
    word-to = To
    word-number = a number
    word-rival-last = the rival’s last price
    word-rival-average = the rival’s average price
    word-my-last = my last price
    word-my-cost = my cost
    word-price = Price
    word-plus = Plus (or minus, as in -1)
    word-opening = Opening price
  de: |
    name = Preis festlegen
    sentence = { $to ->
       *[else] Mein Preis: { $to-word }{ step }, anfangs { $opening }
        [number] Mein Preis: { $price }
        [my-cost] Mein Preis: meine Stückkosten{ step }
      }
    help = Legt den Preis fest. Der nächste Preis in der Spanne des Marktes bekommt 100 Punkte, jeder weiter entfernte 10 weniger. Die bisherigen Punkte verfallen, also entscheidet der letzte solche Block auf dem Weg. Der Anfangspreis gilt in der ersten Runde.
    step = { $plus ->
       *[else] { " " }{ $plus-signed }
        [0] { "" }
      }
    word-to = Auf
    word-number = eine Zahl
    word-rival-last = letzter Preis des Rivalen
    word-rival-average = mittlerer Preis des Rivalen
    word-my-last = mein letzter Preis
    word-my-cost = meine Stückkosten
    word-price = Preis
    word-plus = Plus (oder minus, etwa -1)
    word-opening = Anfangspreis
