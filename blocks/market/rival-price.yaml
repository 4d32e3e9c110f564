format: 1
order: 2
needs: [prices]
parameters:
  which: {choices: [average, cheapest, dearest]}
  is: {choices: [at-least, above, equal, at-most, below]}
  than: {choices: [number, my-last, my-cost, list-price, fighting-price, equilibrium, best-common]}
  value: {kind: number, default: 6, unless: {than: [my-last, my-cost, list-price, fighting-price, equilibrium, best-common]}}
  plus: {kind: number, default: 0, unless: {than: [number]}}
  unit: {choices: [money, steps, percent, list-margin], unless: {than: [number]}}
exits: [yes, no]
example: {moves: 6 7, move: 4, with: {value: 7}, exit: yes, score: 0}
wording:
  en: |
    name = Rival’s last price
    sentence = Was { figure } { $is-word } { other }?
    help = Compares the price that the average, the cheapest or the dearest rival asked last round. Rivals that are bust do not count. In the first round the answer is no.
    because = { figure } { $exit ->
       *[yes] was
        [no] was not
      } { $is-word } { other }
    figure = { $which ->
       *[average] { rivals }
        [cheapest] the cheapest rival’s price
        [dearest] the dearest rival’s price
      }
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
    word-which = Which rival
    word-average = the average
    word-cheapest = the cheapest
    word-dearest = the dearest
    word-than = Compared to
    word-number = a number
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
    rivals = { $firms ->
        [2] the rival’s last price
       *[other] the rivals’ last average price
      }
  de: |
    name = Preis des Rivalen
    sentence = War { figure } { $is-word } { other }?
    help = Vergleicht den Preis, den die Rivalen letzte Runde im Durchschnitt verlangt haben, oder den des billigsten oder teuersten. Wer pleite ist, zählt nicht. In der ersten Runde ist die Antwort nein.
    because = { figure } { $exit ->
       *[yes] war
        [no] war nicht
      } { $is-word } { other }
    figure = { $which ->
       *[average] { rivals }
        [cheapest] der Preis des billigsten Rivalen
        [dearest] der Preis des teuersten Rivalen
      }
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
    word-which = Welcher Rivale
    word-average = der Durchschnitt
    word-cheapest = der billigste
    word-dearest = der teuerste
    word-than = Verglichen mit
    word-number = eine Zahl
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
    rivals = { $firms ->
        [2] der letzte Preis des Rivalen
       *[other] der letzte mittlere Preis der Rivalen
      }
