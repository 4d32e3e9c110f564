format: 1
order: 5
needs: [prices]
parameters:
  is: {choices: [at-least, above, equal, at-most, below]}
  than: {choices: [number, rival-last, cheapest-rival, dearest-rival, my-last, my-cost, list-price, fighting-price, equilibrium, best-common], suggest: fighting-price}
  value: {kind: number, default: 4, unless: {than: [rival-last, cheapest-rival, dearest-rival, my-last, my-cost, list-price, fighting-price, equilibrium, best-common]}}
  plus: {kind: number, default: 0, unless: {than: [number]}}
  unit: {choices: [money, steps, percent, list-margin], unless: {than: [number]}}
exits: [yes, no]
example: {move: 3, with: {than: equilibrium}, exit: no, score: 0}
wording:
  en: |
    name = This price
    sentence = Is this price { $is-word } { other }?
    help = Compares the price being rated. Wire one exit to a veto to set a floor or a ceiling. In the first round, a question about the past gives no.
    because = this price { $exit ->
       *[yes] is
        [no] is not
      } { $is-word } { other }
    other = { $than ->
       *[else] { $than-word }{ offset }
        [number] { $value-money }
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
    word-than = Compared to
    word-number = a number
    word-rival-last = { $firms ->
        [2] the rival’s last price
       *[other] the rivals’ last average price
      }
    word-cheapest-rival = the cheapest rival’s price
    word-dearest-rival = the dearest rival’s price
    word-my-last = my last price
    word-my-cost = my cost
    word-list-price = the list price
    word-fighting-price = the fighting price
    word-equilibrium = the equilibrium price
    word-best-common = the best common price
    word-plus = Plus (or minus, as in -1)
    word-unit = Counted in
    word-money = money
    word-steps = price steps
    word-percent = per cent
    word-list-margin = % of the list margin
  de: |
    name = Dieser Preis
    sentence = Ist dieser Preis { $is-word } { other }?
    help = Vergleicht den gerade bewerteten Preis. Ein Veto an einem Ausgang setzt eine Unter- oder Obergrenze. In der ersten Runde ergibt eine Frage nach der Vergangenheit nein.
    because = dieser Preis { $exit ->
       *[yes] ist
        [no] ist nicht
      } { $is-word } { other }
    other = { $than ->
       *[else] { $than-word }{ offset }
        [number] { $value-money }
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
    word-than = Verglichen mit
    word-number = eine Zahl
    word-rival-last = { $firms ->
        [2] letzter Preis des Rivalen
       *[other] letzter mittlerer Preis der Rivalen
      }
    word-cheapest-rival = Preis des billigsten Rivalen
    word-dearest-rival = Preis des teuersten Rivalen
    word-my-last = mein letzter Preis
    word-my-cost = meine Stückkosten
    word-list-price = Listenpreis
    word-fighting-price = Kampfpreis
    word-equilibrium = Gleichgewichtspreis
    word-best-common = bester gemeinsamer Preis
    word-plus = Plus (oder minus, etwa -1)
    word-unit = Gezählt in
    word-money = Geld
    word-steps = Preisschritten
    word-percent = Prozent
    word-list-margin = % der Listenmarge
