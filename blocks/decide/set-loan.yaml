format: 1
order: 14
needs: [ventures]
decision: loan
parameters:
  to: {choices: [need, credit, number]}
  reserve: {kind: number, default: 2, only-with: [need]}
  percent: {kind: number, default: 100, only-with: [credit]}
  amount: {kind: number, default: 0, only-with: [number]}
exits: [next]
example: {moves: q3 p52 a8000 c600, move: b25000, with: {to: credit, percent: 50}, exit: next, score: 100}
wording:
  en: |
    name = Set loan to
    sentence = { $to ->
       *[need] Borrow what I need to keep { $reserve } × my fixed cost in cash
        [credit] Borrow { $percent }% of my credit limit
        [number] { $amount ->
           *[else] Set my loan to { $amount-money }
            [0] Borrow nothing
          }
      }
    help = Decides the loan, and leaves the other decisions alone. The loan is all that you owe in this quarter, so a smaller one pays the difference back. “What I need” is the smallest that leaves the reserve in cash if demand is as expected.
    word-to = Based on
    word-need = what I need
    word-credit = my credit limit
    word-number = an amount
    word-reserve = Reserve, in quarters of fixed cost
    word-percent = Per cent of it
    word-amount = Amount
  de: |
    name = Kredit festlegen
    sentence = { $to ->
       *[need] So viel leihen, dass { $reserve } × meine Fixkosten in der Kasse bleiben
        [credit] { $percent } % meines Kreditrahmens leihen
        [number] { $amount ->
           *[else] Mein Kredit: { $amount-money }
            [0] Nichts leihen
          }
      }
    help = Legt den Kredit fest und lässt die anderen Entscheidungen unberührt. Der Kredit ist alles, was du in diesem Quartal schuldest; ein kleinerer zahlt also die Differenz zurück. „Was ich brauche“ ist der kleinste, der bei der erwarteten Nachfrage die Reserve in der Kasse lässt.
    word-to = Ausgehend von
    word-need = was ich brauche
    word-credit = mein Kreditrahmen
    word-number = ein Betrag
    word-reserve = Reserve, in Quartalen Fixkosten
    word-percent = Prozent davon
    word-amount = Betrag
