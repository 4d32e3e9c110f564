format: 1
order: 1
needs: [dilemma]
parameters:
  whose: {choices: [rivals, mine]}
exits: [yes, no]
example: {moves: c d, move: d, exit: no, score: 0}
wording:
  en: |
    name = Cooperated?
    sentence = Did { side } cooperate last round?
    help = Asks about the choice in the last round. In the first round the answer is no.
    because = { side } { $exit ->
       *[yes] cooperated
        [no] did not cooperate
      } last round
    side = { $whose ->
       *[rivals] the rival
        [mine] I
      }
  de: |
    name = Kooperiert?
    sentence = { $whose ->
       *[rivals] Hat der Rivale
        [mine] Habe ich
      } letzte Runde kooperiert?
    help = Fragt nach der Wahl in der letzten Runde. In der ersten Runde ist die Antwort nein.
    because = { $whose ->
       *[rivals] der Rivale hat
        [mine] ich habe
      } letzte Runde { $exit ->
       *[yes] kooperiert
        [no] nicht kooperiert
      }
