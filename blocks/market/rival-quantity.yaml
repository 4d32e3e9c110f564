format: 1
order: 2
needs: [quantities]
parameters:
  which: {choices: [average, smallest, largest, total]}
  is: {choices: [at-least, above, equal, at-most, below]}
  than: {choices: [number, my-last, equilibrium, best-common]}
  value: {kind: number, default: 20, unless: {than: [my-last, equilibrium, best-common]}}
  plus: {kind: number, default: 0, unless: {than: [number]}}
  unit: {choices: [units, percent], unless: {than: [number]}}
exits: [yes, no]
example: {moves: 15 18, move: 15, with: {is: above, than: best-common}, exit: yes, score: 0}
wording:
  en: |
    name = Rival’s last quantity
    sentence = Was { figure } { $is-word } { other }?
    help = Compares what the average, the smallest or the largest rival offered last round, or all of them together. In the first round the answer is no.
    because = { figure } { $exit ->
       *[yes] was
        [no] was not
      } { $is-word } { other }
    figure = { $which ->
       *[average] { rivals }
        [smallest] the smallest rival’s quantity
        [largest] the largest rival’s quantity
        [total] the rivals’ total
      }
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
    word-which = Which rival
    word-average = the average
    word-smallest = the smallest
    word-largest = the largest
    word-total = all together
    word-than = Compared to
    word-number = a number
    word-my-last = my last quantity
    word-equilibrium = the equilibrium quantity
    word-best-common = the best common quantity
    word-plus = Plus (or minus, as in -1)
    word-unit = Counted in
    word-units = units
    word-percent = per cent
    rivals = { $firms ->
        [2] the rival’s last quantity
       *[other] the rivals’ last average quantity
      }
  de: |
    name = Menge des Rivalen
    sentence = War { figure } { $is-word } { other }?
    help = Vergleicht, was die Rivalen letzte Runde im Durchschnitt oder zusammen angeboten haben, oder der kleinste oder größte von ihnen. In der ersten Runde ist die Antwort nein.
    because = { figure } { $exit ->
       *[yes] war
        [no] war nicht
      } { $is-word } { other }
    figure = { $which ->
       *[average] { rivals }
        [smallest] die Menge des kleinsten Rivalen
        [largest] die Menge des größten Rivalen
        [total] die Gesamtmenge der Rivalen
      }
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
    word-which = Welcher Rivale
    word-average = der Durchschnitt
    word-smallest = der kleinste
    word-largest = der größte
    word-total = alle zusammen
    word-than = Verglichen mit
    word-number = eine Zahl
    word-my-last = meine letzte Menge
    word-equilibrium = Gleichgewichtsmenge
    word-best-common = beste gemeinsame Menge
    word-plus = Plus (oder minus, etwa -1)
    word-unit = Gezählt in
    word-units = Stück
    word-percent = Prozent
    rivals = { $firms ->
        [2] die letzte Menge des Rivalen
       *[other] die letzte mittlere Menge der Rivalen
      }
