format: 1
order: 11
needs: [ventures]
decision: price
parameters:
  to: {choices: [worth, my-cost, cheapest, average, dearest, my-last, number]}
  percent: {kind: number, default: 100, only-with: [worth, my-cost, cheapest, average, dearest, my-last]}
  floor: {kind: number, default: 0, only-with: [cheapest, average, dearest, my-last]}
  price: {kind: number, default: 50, only-with: [number]}
exits: [next]
example: {moves: q3, move: p48, with: {to: my-cost, percent: 200}, exit: next, score: 100}
wording:
  en: |
    name = Set price to
    sentence = { $to ->
       *[else] Set price to { $percent }% of { $to-word }{ limit }
        [worth] Set price to { $percent }% of { $to-word }
        [my-cost] Set price to { $percent }% of { $to-word }
        [number] Set price to { $price-money }
      }
    help = Decides the price, and leaves the other decisions alone. The product’s worth is the appeal of this quarter’s quality, and stands in for the rivals’ prices while no rival is in the market. My cost is that of a sale, with the upkeep of its capacity.
    limit = { $floor ->
       *[else] , but at least { $floor }% of my cost
        [0] { "" }
      }
    word-to = Based on
    word-worth = my product’s worth
    word-my-cost = my cost
    word-cheapest = the cheapest rival’s price
    word-average = the rivals’ average price
    word-dearest = the dearest rival’s price
    word-my-last = my last price
    word-number = a number
    word-percent = Per cent of it
    word-floor = At least, in % of my cost
    word-price = Price
  de: |
    name = Preis festlegen
    sentence = { $to ->
       *[else] Mein Preis: { $percent } % { base }{ limit }
        [worth] Mein Preis: { $percent } % vom Wert meines Produkts
        [my-cost] Mein Preis: { $percent } % meiner Stückkosten
        [number] Mein Preis: { $price-money }
      }
    help = Legt den Preis fest und lässt die anderen Entscheidungen unberührt. Der Wert des Produkts ist die Attraktivität der Qualität dieses Quartals. Er ersetzt die Preise der Rivalen, solange keiner im Markt ist. Die Stückkosten enthalten den Unterhalt der Kapazität.
    base = { $to ->
       *[my-last] meines letzten Preises
        [cheapest] vom Preis des billigsten Rivalen
        [average] vom mittleren Preis der Rivalen
        [dearest] vom Preis des teuersten Rivalen
      }
    limit = { $floor ->
       *[else] , aber mindestens { $floor } % meiner Stückkosten
        [0] { "" }
      }
    word-to = Ausgehend von
    word-worth = Wert meines Produkts
    word-my-cost = meine Stückkosten
    word-cheapest = Preis des billigsten Rivalen
    word-average = mittlerer Preis der Rivalen
    word-dearest = Preis des teuersten Rivalen
    word-my-last = mein letzter Preis
    word-number = eine Zahl
    word-percent = Prozent davon
    word-floor = Mindestens, in % meiner Stückkosten
    word-price = Preis
