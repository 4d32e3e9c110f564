format: 1
order: 6
needs: [prices]
parameters:
  is: {choices: [at-least, above, equal, at-most, below]}
  value: {kind: number, suggest: 50}
exits: [yes, no]
example: {moves: 5 6, move: 5, with: {value: 75}, exit: yes, score: 0}
wording:
  en: |
    name = Market share
    sentence = Was my market share { $is-word } { $value }%?
    help = Compares my share of last round’s sales with a percentage. Before any sale it counts as 50%.
    because = my market share { $exit ->
       *[yes] was
        [no] was not
      } { $is-word } { $value }%
  de: |
    name = Marktanteil
    sentence = War mein Marktanteil { $is-word } { $value } %?
    help = Vergleicht meinen Anteil am Absatz der letzten Runde mit einer Prozentzahl. Vor dem ersten Verkauf gilt er als 50 %.
    because = mein Marktanteil { $exit ->
       *[yes] war
        [no] war nicht
      } { $is-word } { $value } %
