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
        [rivals] { rivals }
      } { $is-word } { $value-money }?
    help = Cash is the starting cash, if the scenario has any, plus all profit so far. In such a scenario, a firm whose cash falls below 0 is bust. With several rivals, it asks about their average.
    because = { $whose ->
       *[mine] my cash
        [rivals] { rivals }
      } { $exit ->
       *[yes] is
        [no] is not
      } { $is-word } { $value-money }
    rivals = { $firms ->
        [2] the rival’s cash
       *[other] the rivals’ average cash
      }
  de: |
    name = Kasse
    sentence = Ist { $whose ->
       *[mine] meine Kasse
        [rivals] { rivals }
      } { $is-word } { $value-money }?
    help = Die Kasse ist das Startkapital, wenn das Szenario eines hat, plus der bisherige Gewinn. In so einem Szenario ist pleite, wessen Kasse unter 0 fällt. Bei mehreren Rivalen zählt ihr Durchschnitt.
    because = { $whose ->
       *[mine] meine Kasse
        [rivals] { rivals }
      } { $exit ->
       *[yes] ist
        [no] ist nicht
      } { $is-word } { $value-money }
    rivals = { $firms ->
        [2] die Kasse des Rivalen
       *[other] die mittlere Kasse der Rivalen
      }
