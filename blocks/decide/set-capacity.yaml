format: 1
order: 13
needs: [ventures]
decision: capacity
parameters:
  to: {choices: [expected-demand, last-demand, my-last, number, nothing]}
  percent: {kind: number, default: 100, only-with: [expected-demand, last-demand, my-last]}
  units: {kind: number, default: 600, only-with: [number]}
exits: [next]
example: {moves: q3 p52 a8000, move: c600, with: {to: number}, exit: next, score: 100}
wording:
  en: |
    name = Set capacity to
    sentence = { $to ->
       *[else] Set capacity to { $percent }% of { $to-word }
        [number] Set capacity to { $units }
        [nothing] Stay out of the market
      }
    help = Decides the capacity, and leaves the other decisions alone. A firm enters the market by building some, and leaves it by selling all. Expected demand follows from this quarter’s quality, price and advertising, if the rivals stay as they were. A percentage gives at least the smallest capacity, and moves your last one by at least a step unless it is 100.
    word-to = Based on
    word-expected-demand = my expected demand
    word-last-demand = my last demand
    word-my-last = my last capacity
    word-number = a number
    word-nothing = none: stay out
    word-percent = Per cent of it
    word-units = Capacity
  de: |
    name = Kapazität festlegen
    sentence = { $to ->
       *[expected-demand] Meine Kapazität: { $percent } % meiner erwarteten Nachfrage
        [last-demand] Meine Kapazität: { $percent } % meiner letzten Nachfrage
        [my-last] Meine Kapazität: { $percent } % der bisherigen
        [number] Meine Kapazität: { $units }
        [nothing] Dem Markt fernbleiben
      }
    help = Legt die Kapazität fest und lässt die anderen Entscheidungen unberührt. Wer Kapazität aufbaut, tritt in den Markt ein; wer alle verkauft, verlässt ihn. Die erwartete Nachfrage folgt aus Qualität, Preis und Werbung dieses Quartals, wenn die Rivalen bleiben, wie sie waren. Eine Prozentzahl ergibt mindestens die kleinste Kapazität und ändert die bisherige um mindestens eine Stufe, außer bei 100.
    word-to = Ausgehend von
    word-expected-demand = meine erwartete Nachfrage
    word-last-demand = meine letzte Nachfrage
    word-my-last = meine bisherige Kapazität
    word-number = eine Zahl
    word-nothing = keine: fernbleiben
    word-percent = Prozent davon
    word-units = Kapazität
