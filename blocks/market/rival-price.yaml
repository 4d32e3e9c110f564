format: 1
order: 2
needs: [prices]
parameters:
  is: {choices: [at-least, above, equal, at-most, below]}
  value: {kind: number, suggest: 6}
exits: [yes, no]
example: {moves: 6 7, move: 4, with: {value: 7}, exit: yes, score: 0}
wording:
  en: |
    name = Rival’s last price
    sentence = Was the rival’s last price { $is-word } { $value }?
    help = Compares the price that the rival asked last round with a number. In the first round the answer is no.
    because = the rival’s last price { $exit ->
       *[yes] was
        [no] was not
      } { $is-word } { $value }
  de: |
    name = Preis des Rivalen
    sentence = War der letzte Preis des Rivalen { $is-word } { $value }?
    help = Vergleicht den Preis des Rivalen aus der letzten Runde mit einer Zahl. In der ersten Runde ist die Antwort nein.
    because = der letzte Preis des Rivalen { $exit ->
       *[yes] war
        [no] war nicht
      } { $is-word } { $value }
