format: 1
order: 5
needs: [prices]
parameters:
  is: {choices: [at-least, above, equal, at-most, below]}
  value: {kind: number, suggest: 2}
exits: [yes, no]
example: {move: 3, with: {value: 2}, exit: no, score: 0}
wording:
  en: |
    name = Margin
    sentence = Is my margin at this price { $is-word } { $value-money }?
    help = The margin is the price being rated, less my cost for each sale. Wire “no” to a veto to rule thin margins out.
    because = my margin at this price { $exit ->
       *[yes] is
        [no] is not
      } { $is-word } { $value-money }
  de: |
    name = Marge
    sentence = Ist meine Marge bei diesem Preis { $is-word } { $value-money }?
    help = Die Marge ist der gerade bewertete Preis minus meine Stückkosten. Ein Veto an „nein“ schließt dünne Margen aus.
    because = meine Marge bei diesem Preis { $exit ->
       *[yes] ist
        [no] ist nicht
      } { $is-word } { $value-money }
