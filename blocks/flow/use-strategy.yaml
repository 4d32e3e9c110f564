format: 1
order: 4
parameters:
  strategy: {kind: strategy, suggest: starter}
  weight: {kind: number, default: 1}
exits: [next, error]
example: {moves: 4 4 5 3 1 4 5, move: 5, with: {strategy: average-joe, weight: 2}, exit: next, score: 2200}
wording:
  en: |
    name = Use a strategy
    sentence = { $weight ->
        [1] Add the points of { $strategy }
       *[other] Add { $weight } × the points of { $strategy }
      }
    help = Lets another strategy rate this move, and adds its points times the weight. If the result is too large to be a number, the score stays and the way goes on at “error”.
  de: |
    name = Strategie nutzen
    sentence = { $weight ->
        [1] Addiere die Punkte von { $strategy }
       *[other] Addiere { $weight } × die Punkte von { $strategy }
      }
    help = Lässt eine andere Strategie diesen Zug bewerten und addiert ihre Punkte mal das Gewicht. Wird das Ergebnis zu groß für eine Zahl, bleiben die Punkte, und es geht bei „Fehler“ weiter.
