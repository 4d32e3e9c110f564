format: 1
order: 0
needs: [quantities]
parameters:
  weight: {kind: number, default: 1}
  first: {choices: [number, equilibrium, best-common], suggest: equilibrium}
  opening: {kind: number, default: 20, unless: {first: [equilibrium, best-common]}}
exits: [next]
example: {moves: 15 15, move: 20, exit: next, score: 500}
wording:
  en: |
    name = Expected profit
    sentence = { $weight ->
       *[else] Add { $weight } × my profit if { rivals }
        [1] Add my profit if { rivals }
      }
    help = Gives each quantity the profit that it would bring if every rival kept their last quantity. Alone, it plays the best reply. It knows of a shock only afterwards.
    because = my profit if { rivals }
    word-first = The rival’s quantity to expect at first
    word-opening = Quantity
    word-number = a number
    word-equilibrium = the equilibrium quantity
    word-best-common = the best common quantity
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
    help = Gibt jeder Menge den Gewinn, den sie brächte, wenn jeder Rivale bei seiner letzten Menge bliebe. Allein spielt er die beste Antwort. Von einem Schock weiß er erst danach.
    because = mein Gewinn, wenn { rivals }
    word-first = Anfangs erwartete Menge des Rivalen
    word-opening = Menge
    word-number = eine Zahl
    word-equilibrium = Gleichgewichtsmenge
    word-best-common = beste gemeinsame Menge
    rivals = { $firms ->
        [2] der Rivale bleibt
       *[other] die Rivalen bleiben
      }
