format: 1
order: 6
needs: [sales]
parameters:
  is: {choices: [at-least, above, equal, at-most, below]}
  than: {choices: [number, even-share]}
  value: {kind: number, default: 50, unless: {than: [even-share]}}
exits: [yes, no]
example: {moves: 5 6, move: 5, with: {value: 75}, exit: yes, score: 0}
wording:
  en: |
    name = Market share
    sentence = Was my market share { $is-word } { other }?
    help = Compares my share of last round’s sales with a percentage, or with an even share: a half among two firms, a fifth among five. Before any sale, my share counts as even.
    because = my market share { $exit ->
       *[yes] was
        [no] was not
      } { $is-word } { other }
    other = { $than ->
       *[number] { $value }%
        [even-share] an even share
      }
    word-than = Compared to
    word-number = a percentage
    word-even-share = an even share
  de: |
    name = Marktanteil
    sentence = War mein Marktanteil { $is-word } { other }?
    help = Vergleicht meinen Anteil am Absatz der letzten Runde mit einer Prozentzahl oder mit dem Durchschnitt: der Hälfte bei zwei Firmen, einem Fünftel bei fünf. Vor dem ersten Verkauf gilt er als durchschnittlich.
    because = mein Marktanteil { $exit ->
       *[yes] war
        [no] war nicht
      } { $is-word } { other }
    other = { $than ->
       *[number] { $value } %
        [even-share] der Durchschnitt
      }
    word-than = Verglichen mit
    word-number = eine Prozentzahl
    word-even-share = der Durchschnitt
