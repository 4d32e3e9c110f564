format: 1
order: 4
needs: [squares]
parameters:
  pattern: {kind: pattern, suggest: mmx}
  turned: {choices: [as-painted, mirrored, all-directions], suggest: mirrored}
exits: [yes, no]
example: {moves: 3 3 4 4, move: 2, with: {pattern: mmx, turned: mirrored}, exit: yes, score: 0}
wording:
  en: |
    name = Pattern
    sentence = Does it look like this{ $turned ->
       *[as-painted] ?
        [mirrored] , or mirrored?
        [all-directions] , in any direction?
      }
    help = Paint what must lie around the place where this move lands: my tokens, theirs, empty cells, or cells that can be played now. Cells that you leave blank may hold anything.
    because = the pattern { $exit ->
       *[yes] fits
        [no] does not fit
      }
    word-pattern = Pattern
    word-turned = Also
    word-as-painted = only as painted
    word-mirrored = mirrored
    word-all-directions = in all directions
  de: |
    name = Muster
    sentence = Sieht es so aus{ $turned ->
       *[as-painted] ?
        [mirrored] , oder gespiegelt?
        [all-directions] , in irgendeiner Richtung?
      }
    help = Male, was um das Feld herum liegen muss, auf dem dieser Zug landet: meine Steine, gegnerische, leere Felder oder Felder, die jetzt spielbar sind. Unbemalte Felder dürfen alles enthalten.
    because = das Muster { $exit ->
       *[yes] passt
        [no] passt nicht
      }
    word-pattern = Muster
    word-turned = Auch
    word-as-painted = nur wie gemalt
    word-mirrored = gespiegelt
    word-all-directions = in alle Richtungen
