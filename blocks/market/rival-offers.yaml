format: 1
order: 1
needs: [quantities]
parameters:
  what: {choices: [offered-more, matched-me, offered-less, raised-quantity, cut-quantity]}
  times: {kind: whole, min: 1, max: 1000, default: 2}
  rounds: {kind: whole, min: 0, max: 20, default: 0}
exits: [yes, no]
example: {moves: 15 18 15 15 15 20, move: 20, exit: yes, score: 0}
wording:
  en: |
    name = How often did they?
    sentence = Has a rival { $what-word } { often } { when }?
    help = Counts the rounds in which any rival did something, among the latest or all so far.
    because = { $exit ->
       *[yes] a rival has
        [no] no rival has
      } { $what-word } { often } { when }
    when = { $rounds ->
       *[else] in the last { $rounds } rounds
        [0] so far
        [1] last round
      }
    often = { $times ->
       *[else] at least { $times } times
        [1] at all
      }
    word-what = A rival has
    word-times = At least this often
    word-offered-more = offered more than I
    word-matched-me = matched my quantity
    word-offered-less = offered less than I
    word-cut-quantity = cut their quantity
    word-raised-quantity = raised their quantity
    word-rounds = Rounds to look back (0: all)
  de: |
    name = Wie oft?
    sentence = Hat ein Rivale { when } { often } { $what-word }?
    help = Zählt die Runden, in denen irgendein Rivale etwas getan hat, unter den letzten oder allen bisher.
    because = { $exit ->
       *[yes] ein Rivale
        [no] kein Rivale
      } hat { when } { often } { $what-word }
    when = { $rounds ->
       *[else] in den letzten { $rounds } Runden
        [0] bisher
        [1] letzte Runde
      }
    often = { $times ->
       *[else] mindestens { $times }-mal
        [1] überhaupt
      }
    word-what = Ein Rivale hat
    word-times = Mindestens so oft
    word-offered-more = mehr angeboten als ich
    word-matched-me = so viel angeboten wie ich
    word-offered-less = weniger angeboten als ich
    word-cut-quantity = die Menge gesenkt
    word-raised-quantity = die Menge erhöht
    word-rounds = Runden im Rückblick (0: alle)
