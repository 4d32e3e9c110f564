format: 1
order: 2
needs: [dilemma]
parameters:
  to: {choices: [cooperate, defect, copy-rival, oppose-rival, repeat-mine, switch-mine]}
  first: {choices: [cooperate, defect], only-with: [copy-rival, oppose-rival, repeat-mine, switch-mine]}
exits: [next]
example: {moves: c d, move: d, with: {to: copy-rival}, exit: next, score: 100}
wording:
  en: |
    name = Choose
    sentence = { $to ->
       *[else] Choose to { $to-word }; at first, { $first-word }
        [cooperate] Cooperate
        [defect] Defect
      }
    help = Decides the choice: it gets 100 points, and the other 0. It replaces the points so far, so the last such block on the way decides.
    word-to = To
    word-first = In the first round
    word-cooperate = cooperate
    word-defect = defect
    word-copy-rival = copy the rival
    word-oppose-rival = do what the rival did not
    word-repeat-mine = repeat my choice
    word-switch-mine = switch my choice
  de: |
    name = Wählen
    sentence = { $to ->
       *[else] Wahl: { $to-word }; anfangs { $first-word }
        [cooperate] Kooperieren
        [defect] Verraten
      }
    help = Legt die Wahl fest: Sie bekommt 100 Punkte, die andere 0. Die bisherigen Punkte verfallen, also entscheidet der letzte solche Block auf dem Weg.
    word-to = Wahl
    word-first = In der ersten Runde
    word-cooperate = kooperieren
    word-defect = verraten
    word-copy-rival = den Rivalen nachahmen
    word-oppose-rival = das Gegenteil des Rivalen
    word-repeat-mine = meine Wahl wiederholen
    word-switch-mine = meine Wahl wechseln
