format: 1
order: 7
needs: [sales]
parameters:
  whose: {choices: [mine, rivals]}
  is: {choices: [at-least, above, equal, at-most, below]}
  value: {kind: number, suggest: 100}
exits: [yes, no]
example: {moves: 5 6, move: 5, with: {value: 105}, exit: yes, score: 0}
wording:
  en: |
    name = Cash
    sentence = Is { $whose ->
       *[mine] my cash
        [rivals] the rival’s cash
      } { $is-word } { $value }?
    help = Cash is the starting cash, if the scenario has any, plus all profit so far. In such a scenario, a firm whose cash falls below 0 is bust. With several rivals, it asks about their average.
    because = { $whose ->
       *[mine] my cash
        [rivals] the rival’s cash
      } { $exit ->
       *[yes] is
        [no] is not
      } { $is-word } { $value }
  de: |
    name = Kasse
    sentence = Ist { $whose ->
       *[mine] meine Kasse
        [rivals] die Kasse des Rivalen
      } { $is-word } { $value }?
    help = Die Kasse ist das Startkapital, wenn das Szenario eines hat, plus der bisherige Gewinn. In so einem Szenario ist pleite, wessen Kasse unter 0 fällt. Bei mehreren Rivalen zählt ihr Durchschnitt.
    because = { $whose ->
       *[mine] meine Kasse
        [rivals] die Kasse des Rivalen
      } { $exit ->
       *[yes] ist
        [no] ist nicht
      } { $is-word } { $value }
