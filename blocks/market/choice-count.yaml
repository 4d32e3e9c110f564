format: 1
order: 4
needs: [dilemma]
parameters:
  whose: {choices: [rivals, mine]}
  what: {choices: [defected, cooperated]}
  times: {kind: whole, min: 1, max: 1000, default: 2}
  rounds: {kind: whole, min: 0, max: 20, default: 0}
exits: [yes, no]
example: {moves: c d c d, move: d, exit: yes, score: 0}
wording:
  en: |
    name = How often?
    sentence = { $whose ->
       *[rivals] Has the rival
        [mine] Have I
      } { $what-word } { often } { when }?
    help = Counts a choice, in the latest rounds or in all so far.
    because = { $whose ->
       *[rivals] the rival has
        [mine] I have
      } { $exit ->
       *[yes] { $what-word }
        [no] not { $what-word }
      } { often } { when }
    when = { $rounds ->
       *[else] in the last { $rounds } rounds
        [0] so far
        [1] last round
      }
    often = { $times ->
       *[else] at least { $times } times
        [1] at all
      }
    word-what = Choice
    word-times = At least this often
    word-defected = defected
    word-cooperated = cooperated
    word-rounds = Rounds to look back (0: all)
  de: |
    name = Wie oft?
    sentence = { $whose ->
       *[rivals] Hat der Rivale
        [mine] Habe ich
      } { when } { often } { $what-word }?
    help = Zählt eine Wahl, in den letzten Runden oder in allen bisher.
    because = { $whose ->
       *[rivals] der Rivale hat
        [mine] ich habe
      } { when } { $exit ->
       *[yes] { often }
        [no] nicht { $times }-mal
      } { $what-word }
    when = { $rounds ->
       *[else] in den letzten { $rounds } Runden
        [0] bisher
        [1] letzte Runde
      }
    often = { $times ->
       *[else] mindestens { $times }-mal
        [1] überhaupt
      }
    word-what = Wahl
    word-times = Mindestens so oft
    word-defected = verraten
    word-cooperated = kooperiert
    word-rounds = Runden im Rückblick (0: alle)
