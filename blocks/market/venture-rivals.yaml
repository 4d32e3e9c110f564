format: 1
order: 24
needs: [ventures]
parameters:
  what: {choices: [cheapest, average, dearest, best-quality, count]}
  is: {choices: [at-least, above, equal, at-most, below]}
  value: {kind: number, suggest: 100}
exits: [yes, no]
example: {moves: q3 p52 a12000 c200 b0 q5 p78 a12000 c200 b0, move: q1, with: {is: equal, value: 150}, exit: yes, score: 0}
wording:
  en: |
    name = My rivals
    sentence = Was { $what-word } { $is-word } { $value }{ unit }?
    help = Asks about the rivals that were in the market last quarter. Their prices count in per cent of mine, so below 100 means cheaper. With no rival, a question about price or quality gives no.
    because = { $what-word } { $exit ->
       *[yes] was
        [no] was not
      } { $is-word } { $value }{ unit }
    unit = { $what ->
       *[else] % of mine
        [count] { "" }
        [best-quality] { "" }
      }
    word-what = Figure
    word-cheapest = the cheapest rival’s price
    word-average = the rivals’ average price
    word-dearest = the dearest rival’s price
    word-best-quality = the best rival’s quality
    word-count = the number of rivals
  de: |
    name = Meine Rivalen
    sentence = War { $what-word } { $is-word } { $value }{ unit }?
    help = Fragt nach den Rivalen, die im letzten Quartal im Markt waren. Ihre Preise zählen in Prozent von meinem; unter 100 heißt also billiger. Ohne Rivalen ergibt eine Frage nach Preis oder Qualität nein.
    because = { $what-word } { $exit ->
       *[yes] war
        [no] war nicht
      } { $is-word } { $value }{ unit }
    unit = { $what ->
       *[else] { " " }% von meinem
        [count] { "" }
        [best-quality] { "" }
      }
    word-what = Kennzahl
    word-cheapest = der Preis des billigsten Rivalen
    word-average = der mittlere Preis der Rivalen
    word-dearest = der Preis des teuersten Rivalen
    word-best-quality = die Qualität des besten Rivalen
    word-count = die Zahl der Rivalen
