format: 1
order: 4
needs: [quantities]
parameters:
  is: {choices: [at-least, above, equal, at-most, below]}
  value: {kind: number, suggest: 25}
exits: [yes, no]
example: {moves: 15 15, move: 15, with: {value: 30}, exit: yes, score: 0}
wording:
  en: |
    name = Market price
    sentence = Was the price { $is-word } { $value-money }?
    help = Compares the price that all the firms’ offers made last round with a number. In the first round the answer is no.
    because = the price { $exit ->
       *[yes] was
        [no] was not
      } { $is-word } { $value-money }
  de: |
    name = Marktpreis
    sentence = War der Preis { $is-word } { $value-money }?
    help = Vergleicht den Preis, der sich letzte Runde aus allen Angeboten ergab, mit einer Zahl. In der ersten Runde ist die Antwort nein.
    because = der Preis { $exit ->
       *[yes] war
        [no] war nicht
      } { $is-word } { $value-money }
