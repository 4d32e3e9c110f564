format: 1
order: 12
needs: [ventures]
decision: advertising
parameters:
  to: {choices: [awareness, revenue, cash, number]}
  percent: {kind: number, default: 60, only-with: [awareness, revenue, cash]}
  amount: {kind: number, default: 4000, only-with: [number]}
exits: [next]
example: {moves: q3 p52, move: a8000, with: {percent: 50}, exit: next, score: 100}
wording:
  en: |
    name = Set advertising to
    sentence = { $to ->
       *[else] Spend { $percent }% of { $to-word } on advertising
        [awareness] Advertise until { $percent }% of customers know me
        [number] Spend { $amount-money } on advertising
      }
    help = Decides the advertising, and leaves the other decisions alone. Only customers who know you can buy from you. Advertising builds your brand, which fades by a fourth each quarter. A firm outside the market spends nothing on it.
    word-to = Based on
    word-awareness = how many should know me
    word-revenue = my last revenue
    word-cash = my cash
    word-number = an amount
    word-percent = Per cent
    word-amount = Amount
  de: |
    name = Werbung festlegen
    sentence = { $to ->
       *[awareness] Werben, bis mich { $percent } % der Kunden kennen
        [revenue] Meine Werbung: { $percent } % meines letzten Umsatzes
        [cash] Meine Werbung: { $percent } % meiner Kasse
        [number] Meine Werbung: { $amount-money }
      }
    help = Legt die Werbung fest und lässt die anderen Entscheidungen unberührt. Nur wer dich kennt, kann bei dir kaufen. Werbung baut deine Marke auf, die jedes Quartal um ein Viertel verblasst. Außerhalb des Marktes gibt eine Firma nichts dafür aus.
    word-to = Ausgehend von
    word-awareness = wie viele mich kennen sollen
    word-revenue = mein letzter Umsatz
    word-cash = meine Kasse
    word-number = ein Betrag
    word-percent = Prozent
    word-amount = Betrag
