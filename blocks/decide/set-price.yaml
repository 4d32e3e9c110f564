format: 1
order: 1
needs: [prices]
parameters:
  to:
    choices: [number, rival-last, cheapest-rival, dearest-rival, rival-average, my-last, best-reply, my-cost, list-price, fighting-price, equilibrium, best-common, lowest, highest]
  price: {kind: number, default: 5, only-with: [number]}
  plus: {kind: number, default: 0, unless: {to: [number]}}
  unit: {choices: [money, steps, percent, list-margin], unless: {to: [number]}}
  first:
    choices: [number, list-price, equilibrium, best-common]
    suggest: list-price
    only-with: [rival-last, cheapest-rival, dearest-rival, rival-average, my-last, best-reply]
  opening:
    kind: number
    default: 6
    only-with: [rival-last, cheapest-rival, dearest-rival, rival-average, my-last, best-reply]
    unless: {first: [list-price, equilibrium, best-common]}
exits: [next]
example: {moves: 6 6, move: 5, with: {to: rival-last, plus: -1}, exit: next, score: 100}
wording:
  en: |
    name = Set price to
    sentence = { $to ->
       *[else] Set price to { $to-word }{ offset }
        [number] Set price to { $price-money }
        [rival-last] Set price to { $to-word }{ offset }, { at-first }
        [cheapest-rival] Set price to { $to-word }{ offset }, { at-first }
        [dearest-rival] Set price to { $to-word }{ offset }, { at-first }
        [rival-average] Set price to { $to-word }{ offset }, { at-first }
        [my-last] Set price to { $to-word }{ offset }, { at-first }
        [best-reply] Set price to { $to-word }{ offset }, { at-first }
      }
    at-first = { $first ->
       *[else] starting from { $first-word }
        [number] opening with { $opening-money }
      }
    offset = { $plus ->
       *[else] { " " }{ in-unit }
        [0] { "" }
      }
    in-unit = { $unit ->
       *[money] { $plus-signed-money }
        [steps] { $plus-signed } { steps }
        [percent] { $plus-signed }%
        [list-margin] { $plus-signed }% of the list margin
      }
    steps = { $plus ->
       *[else] steps
        [1] step
        [-1] step
      }
    help = Decides the price. The nearest price on offer gets 100 points, and each step further off 10 fewer. It replaces the points so far, so the last such block on the way decides. With several rivals, “the rival” is their average. The list price is a high price that all can live with, and the list margin what it leaves over the cost at the start. The fighting price is my cost plus the equilibrium’s margin at the start, or half the list margin where the equilibrium is no lower than the list price.
    word-to = To
    word-price = Price
    word-opening = Opening price
    word-number = a number
    word-rival-last = { $firms ->
        [2] the rival’s last price
       *[other] the rivals’ last average price
      }
    word-cheapest-rival = the cheapest rival’s price
    word-dearest-rival = the dearest rival’s price
    word-rival-average = { $firms ->
        [2] the rival’s average so far
       *[other] the rivals’ average so far
      }
    word-my-last = my last price
    word-best-reply = the best reply
    word-my-cost = my cost
    word-list-price = the list price
    word-fighting-price = the fighting price
    word-equilibrium = the equilibrium price
    word-best-common = the best common price
    word-lowest = the lowest price
    word-highest = the highest price
    word-plus = Plus (or minus, as in -1)
    word-unit = Counted in
    word-money = money
    word-steps = price steps
    word-percent = per cent
    word-list-margin = % of the list margin
    word-first = In the first round
  de: |
    name = Preis festlegen
    sentence = { $to ->
       *[else] Mein Preis: { $to-word }{ offset }
        [number] Mein Preis: { $price-money }
        [rival-last] Mein Preis: { $to-word }{ offset }, { at-first }
        [cheapest-rival] Mein Preis: { $to-word }{ offset }, { at-first }
        [dearest-rival] Mein Preis: { $to-word }{ offset }, { at-first }
        [rival-average] Mein Preis: { $to-word }{ offset }, { at-first }
        [my-last] Mein Preis: { $to-word }{ offset }, { at-first }
        [best-reply] Mein Preis: { $to-word }{ offset }, { at-first }
      }
    at-first = { $first ->
       *[else] Ausgangswert { $first-word }
        [number] anfangs { $opening-money }
      }
    offset = { $plus ->
       *[else] { " " }{ in-unit }
        [0] { "" }
      }
    in-unit = { $unit ->
       *[money] { $plus-signed-money }
        [steps] { $plus-signed } { steps }
        [percent] { $plus-signed } %
        [list-margin] { $plus-signed } % der Listenmarge
      }
    steps = { $plus ->
       *[else] Schritte
        [1] Schritt
        [-1] Schritt
      }
    help = Legt den Preis fest. Der nächste mögliche Preis bekommt 100 Punkte, jeder Schritt weiter weg 10 weniger. Die bisherigen Punkte verfallen, also entscheidet der letzte solche Block auf dem Weg. Bei mehreren Rivalen ist „der Rivale“ ihr Durchschnitt. Der Listenpreis ist ein hoher Preis, mit dem alle leben können, und die Listenmarge das, was er über den anfänglichen Kosten lässt. Der Kampfpreis sind meine Stückkosten plus die anfängliche Marge des Gleichgewichts oder, wenn es nicht unter dem Listenpreis liegt, die halbe Listenmarge.
    word-to = Auf
    word-price = Preis
    word-opening = Anfangspreis
    word-number = eine Zahl
    word-rival-last = { $firms ->
        [2] letzter Preis des Rivalen
       *[other] letzter mittlerer Preis der Rivalen
      }
    word-cheapest-rival = Preis des billigsten Rivalen
    word-dearest-rival = Preis des teuersten Rivalen
    word-rival-average = { $firms ->
        [2] bisheriger Schnitt des Rivalen
       *[other] bisheriger Schnitt der Rivalen
      }
    word-my-last = mein letzter Preis
    word-best-reply = beste Antwort
    word-my-cost = meine Stückkosten
    word-list-price = Listenpreis
    word-fighting-price = Kampfpreis
    word-equilibrium = Gleichgewichtspreis
    word-best-common = bester gemeinsamer Preis
    word-lowest = niedrigster Preis
    word-highest = höchster Preis
    word-plus = Plus (oder minus, etwa -1)
    word-unit = Gezählt in
    word-money = Geld
    word-steps = Preisschritten
    word-percent = Prozent
    word-list-margin = % der Listenmarge
    word-first = In der ersten Runde
