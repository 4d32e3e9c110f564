format: 1
order: 22
needs: [ventures]
parameters:
  what: {choices: [runway, cash, debt, credit-left, profit]}
  is: {choices: [at-least, above, equal, at-most, below]}
  value: {kind: number, suggest: 3}
exits: [yes, no]
example: {move: q1, with: {what: cash, value: 60000}, exit: yes, score: 0}
wording:
  en: |
    name = My finances
    sentence = Is { $what-word } { $is-word } { amount }?
    help = Compares one of my figures with a number. The runway is how many quarters my cash lasts if it flows out as it did last quarter, leaving building and borrowing aside. It is endless while no cash flows out.
    because = { $what-word } { $exit ->
       *[yes] is
        [no] is not
      } { $is-word } { amount }
    amount = { $what ->
       *[else] { $value-money }
        [runway] { $value }
      }
    word-what = Figure
    word-runway = my runway in quarters
    word-cash = my cash
    word-debt = my debt
    word-credit-left = my unused credit
    word-profit = my last quarter’s profit
  de: |
    name = Meine Finanzen
    sentence = Ist { $what-word } { $is-word } { amount }?
    help = Vergleicht eine meiner Kennzahlen mit einer Zahl. Die Reichweite sagt, wie viele Quartale meine Kasse hält, wenn so viel abfließt wie im letzten Quartal, ohne Aufbau und Kredite. Fließt nichts ab, ist sie endlos.
    because = { $what-word } { $exit ->
       *[yes] ist
        [no] ist nicht
      } { $is-word } { amount }
    amount = { $what ->
       *[else] { $value-money }
        [runway] { $value }
      }
    word-what = Kennzahl
    word-runway = meine Reichweite in Quartalen
    word-cash = meine Kasse
    word-debt = mein Schuldenstand
    word-credit-left = mein freier Kreditrahmen
    word-profit = mein letzter Quartalsgewinn
