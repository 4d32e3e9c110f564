format: 1
order: 10
needs: [ventures]
decision: quality
parameters:
  to: {choices: [number, best-rival, my-last]}
  level: {kind: whole, min: 1, max: 5, default: 3, only-with: [number]}
  plus: {kind: number, default: 0, only-with: [best-rival, my-last]}
exits: [next]
example: {move: q4, with: {level: 4}, exit: next, score: 100}
wording:
  en: |
    name = Set quality to
    sentence = { $to ->
       *[else] Set quality to { $to-word }{ step }
        [number] Set quality to { $level }
      }
    help = Decides the quality, from 1 to 5, and leaves the other decisions alone. Customers pay more for it, but it costs money every quarter, however little you sell. With no rival in the market, “the best rival’s” keeps your own.
    step = { $plus ->
       *[else] { " " }{ $plus-signed }
        [0] { "" }
      }
    word-to = To
    word-number = a number
    word-best-rival = the best rival’s
    word-my-last = my last quality
    word-level = Quality
    word-plus = Plus (or minus, as in -1)
  de: |
    name = Qualität festlegen
    sentence = { $to ->
       *[else] Meine Qualität: { $to-word }{ step }
        [number] Meine Qualität: { $level }
      }
    help = Legt die Qualität von 1 bis 5 fest und lässt die anderen Entscheidungen unberührt. Kunden zahlen dafür mehr, aber sie kostet jedes Quartal Geld, egal wie wenig du verkaufst. Ohne Rivalen im Markt bleibt es bei „die des besten Rivalen“ bei deiner eigenen.
    step = { $plus ->
       *[else] { " " }{ $plus-signed }
        [0] { "" }
      }
    word-to = Auf
    word-number = eine Zahl
    word-best-rival = die des besten Rivalen
    word-my-last = meine letzte Qualität
    word-level = Qualität
    word-plus = Plus (oder minus, etwa -1)
