format: 1
order: 0
needs: [prices]
parameters:
  weight: {kind: number, default: 1}
  first: {choices: [number, list-price, equilibrium, best-common], suggest: list-price}
  opening: {kind: number, default: 6, unless: {first: [list-price, equilibrium, best-common]}}
exits: [next]
example: {moves: 6 6, move: 5, exit: next, score: 105}
wording:
  en: |
    name = Expected profit
    sentence = { $weight ->
       *[else] Add { $weight } × my profit if { rivals }
        [1] Add my profit if { rivals }
      }
    help = Gives each price the profit that it would bring if every rival kept their last price. Alone, it plays the best reply. It knows of a shock only afterwards.
    because = my profit if { rivals }
    word-first = The rival’s price to expect at first
    word-opening = Price
    word-number = a number
    word-list-price = the list price
    word-equilibrium = the equilibrium price
    word-best-common = the best common price
    rivals = { $firms ->
        [2] the rival stays
       *[other] the rivals stay
      }
  de: |
    name = Erwarteter Gewinn
    sentence = { $weight ->
       *[else] Addiere { $weight } × meinen Gewinn, wenn { rivals }
        [1] Addiere meinen Gewinn, wenn { rivals }
      }
    help = Gibt jedem Preis den Gewinn, den er brächte, wenn jeder Rivale bei seinem letzten Preis bliebe. Allein spielt er die beste Antwort. Von einem Schock weiß er erst danach.
    because = mein Gewinn, wenn { rivals }
    word-first = Anfangs erwarteter Preis des Rivalen
    word-opening = Preis
    word-number = eine Zahl
    word-list-price = Listenpreis
    word-equilibrium = Gleichgewichtspreis
    word-best-common = bester gemeinsamer Preis
    rivals = { $firms ->
        [2] der Rivale bleibt
       *[other] die Rivalen bleiben
      }
