format: 1
order: 5
needs: [quantities]
parameters:
  is: {choices: [at-least, above, equal, at-most, below]}
  than: {choices: [number, rival-last, smallest-rival, largest-rival, my-last, equilibrium, best-common], suggest: equilibrium}
  value: {kind: number, default: 20, unless: {than: [rival-last, smallest-rival, largest-rival, my-last, equilibrium, best-common]}}
  plus: {kind: number, default: 0, unless: {than: [number]}}
  unit: {choices: [units, percent], unless: {than: [number]}}
exits: [yes, no]
example: {move: 18, with: {than: equilibrium}, exit: no, score: 0}
wording:
  en: |
    name = This quantity
    sentence = Is this quantity { $is-word } { other }?
    help = Compares the quantity being rated. Wire one exit to a veto to set a floor or a ceiling. In the first round, a question about the past gives no.
    because = this quantity { $exit ->
       *[yes] is
        [no] is not
      } { $is-word } { other }
    other = { $than ->
       *[else] { $than-word }{ offset }
        [number] { $value }
      }
    offset = { $plus ->
       *[else] { " " }{ $plus-signed }{ in-unit }
        [0] { "" }
      }
    in-unit = { $unit ->
       *[units] { "" }
        [percent] %
      }
    word-than = Compared to
    word-number = a number
    word-rival-last = { $firms ->
        [2] the rival’s last quantity
       *[other] the rivals’ last average quantity
      }
    word-smallest-rival = the smallest rival’s quantity
    word-largest-rival = the largest rival’s quantity
    word-my-last = my last quantity
    word-equilibrium = the equilibrium quantity
    word-best-common = the best common quantity
    word-plus = Plus (or minus, as in -1)
    word-unit = Counted in
    word-units = units
    word-percent = per cent
  de: |
    name = Diese Menge
    sentence = Ist diese Menge { $is-word } { other }?
    help = Vergleicht die gerade bewertete Menge. Ein Veto an einem Ausgang setzt eine Unter- oder Obergrenze. In der ersten Runde ergibt eine Frage nach der Vergangenheit nein.
    because = diese Menge { $exit ->
       *[yes] ist
        [no] ist nicht
      } { $is-word } { other }
    other = { $than ->
       *[else] { $than-word }{ offset }
        [number] { $value }
      }
    offset = { $plus ->
       *[else] { " " }{ $plus-signed }{ in-unit }
        [0] { "" }
      }
    in-unit = { $unit ->
       *[units] { "" }
        [percent] { " " }%
      }
    word-than = Verglichen mit
    word-number = eine Zahl
    word-rival-last = { $firms ->
        [2] letzte Menge des Rivalen
       *[other] letzte mittlere Menge der Rivalen
      }
    word-smallest-rival = Menge des kleinsten Rivalen
    word-largest-rival = Menge des größten Rivalen
    word-my-last = meine letzte Menge
    word-equilibrium = Gleichgewichtsmenge
    word-best-common = beste gemeinsame Menge
    word-plus = Plus (oder minus, etwa -1)
    word-unit = Gezählt in
    word-units = Stück
    word-percent = Prozent
