format: 1
order: 1
needs: [quantities]
parameters:
  to:
    choices: [number, rival-last, smallest-rival, largest-rival, rival-average, my-last, best-reply, equilibrium, best-common, capacity]
  quantity: {kind: number, default: 15, only-with: [number]}
  plus: {kind: number, default: 0, unless: {to: [number]}}
  unit: {choices: [units, percent], unless: {to: [number]}}
  first:
    choices: [number, best-common, equilibrium]
    suggest: best-common
    only-with: [rival-last, smallest-rival, largest-rival, rival-average, my-last, best-reply]
  opening:
    kind: number
    default: 15
    only-with: [rival-last, smallest-rival, largest-rival, rival-average, my-last, best-reply]
    unless: {first: [best-common, equilibrium]}
exits: [next]
example: {moves: 15 20, move: 20, with: {to: best-reply}, exit: next, score: 100}
wording:
  en: |
    name = Set quantity to
    sentence = { $to ->
       *[else] Set quantity to { $to-word }{ offset }
        [number] Set quantity to { $quantity }
        [rival-last] Set quantity to { $to-word }{ offset }, { at-first }
        [smallest-rival] Set quantity to { $to-word }{ offset }, { at-first }
        [largest-rival] Set quantity to { $to-word }{ offset }, { at-first }
        [rival-average] Set quantity to { $to-word }{ offset }, { at-first }
        [my-last] Set quantity to { $to-word }{ offset }, { at-first }
        [best-reply] Set quantity to { $to-word }{ offset }, { at-first }
      }
    at-first = { $first ->
       *[else] starting from { $first-word }
        [number] opening with { $opening }
      }
    offset = { $plus ->
       *[else] { " " }{ $plus-signed }{ in-unit }
        [0] { "" }
      }
    in-unit = { $unit ->
       *[units] { "" }
        [percent] %
      }
    help = Decides how much to offer. The nearest quantity gets 100 points, and each one further off 10 fewer. It replaces the points so far, so the last such block on the way decides. With several rivals, “the rival” is their average. The best reply earns most if all rivals offer what they did last round.
    word-to = To
    word-quantity = Quantity
    word-opening = Opening quantity
    word-number = a number
    word-rival-last = { $firms ->
        [2] the rival’s last quantity
       *[other] the rivals’ last average quantity
      }
    word-smallest-rival = the smallest rival’s quantity
    word-largest-rival = the largest rival’s quantity
    word-rival-average = { $firms ->
        [2] the rival’s average so far
       *[other] the rivals’ average so far
      }
    word-my-last = my last quantity
    word-best-reply = the best reply
    word-equilibrium = the equilibrium quantity
    word-best-common = the best common quantity
    word-capacity = my capacity
    word-plus = Plus (or minus, as in -1)
    word-unit = Counted in
    word-units = units
    word-percent = per cent
    word-first = In the first round
  de: |
    name = Menge festlegen
    sentence = { $to ->
       *[else] Meine Menge: { $to-word }{ offset }
        [number] Meine Menge: { $quantity }
        [rival-last] Meine Menge: { $to-word }{ offset }, { at-first }
        [smallest-rival] Meine Menge: { $to-word }{ offset }, { at-first }
        [largest-rival] Meine Menge: { $to-word }{ offset }, { at-first }
        [rival-average] Meine Menge: { $to-word }{ offset }, { at-first }
        [my-last] Meine Menge: { $to-word }{ offset }, { at-first }
        [best-reply] Meine Menge: { $to-word }{ offset }, { at-first }
      }
    at-first = { $first ->
       *[else] Ausgangswert { $first-word }
        [number] anfangs { $opening }
      }
    offset = { $plus ->
       *[else] { " " }{ $plus-signed }{ in-unit }
        [0] { "" }
      }
    in-unit = { $unit ->
       *[units] { "" }
        [percent] { " " }%
      }
    help = Legt fest, wie viel ich anbiete. Die nächste Menge bekommt 100 Punkte, jede weiter entfernte 10 weniger. Die bisherigen Punkte verfallen, also entscheidet der letzte solche Block auf dem Weg. Bei mehreren Rivalen ist „der Rivale“ ihr Durchschnitt. Die beste Antwort bringt am meisten, wenn alle Rivalen so viel anbieten wie letzte Runde.
    word-to = Auf
    word-quantity = Menge
    word-opening = Anfangsmenge
    word-number = eine Zahl
    word-rival-last = { $firms ->
        [2] letzte Menge des Rivalen
       *[other] letzte mittlere Menge der Rivalen
      }
    word-smallest-rival = Menge des kleinsten Rivalen
    word-largest-rival = Menge des größten Rivalen
    word-rival-average = { $firms ->
        [2] bisheriger Schnitt des Rivalen
       *[other] bisheriger Schnitt der Rivalen
      }
    word-my-last = meine letzte Menge
    word-best-reply = beste Antwort
    word-equilibrium = Gleichgewichtsmenge
    word-best-common = beste gemeinsame Menge
    word-capacity = meine Kapazität
    word-plus = Plus (oder minus, etwa -1)
    word-unit = Gezählt in
    word-units = Stück
    word-percent = Prozent
    word-first = In der ersten Runde
