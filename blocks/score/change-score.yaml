format: 1
order: 1
parameters:
  how: {choices: [increase, decrease, set, multiply]}
  value: {kind: number, suggest: 100}
exits: [next, error]
example: {move: 4, with: {how: decrease, value: 50}, exit: next, score: -50}
wording:
  en: |
    name = Change score
    sentence = { $how ->
       *[increase] Increase score by { $value }
        [decrease] Decrease score by { $value }
        [set] Set score to { $value }
        [multiply] Multiply score by { $value }
      }
    help = Gives this move more or fewer points. The move with the most points is played. If the result is too large to be a number, the score stays and the way goes on at “error”.
  de: |
    name = Punkte ändern
    sentence = { $how ->
       *[increase] Erhöhe Punkte um { $value }
        [decrease] Senke Punkte um { $value }
        [set] Setze Punkte auf { $value }
        [multiply] Nimm Punkte mal { $value }
      }
    help = Gibt diesem Zug mehr oder weniger Punkte. Gespielt wird der Zug mit den meisten Punkten. Wird das Ergebnis zu groß für eine Zahl, bleiben die Punkte, und es geht bei „Fehler“ weiter.
