format: 1
order: 3
needs: [prices]
parameters:
  what: {choices: [undercut-me, matched-me, asked-more, cut-price, raised-price]}
  times: {kind: whole, min: 1, max: 1000, default: 2}
  rounds: {kind: whole, min: 0, max: 20, default: 0}
exits: [yes, no]
example: {moves: 6 5 6 6 6 4, move: 4, exit: yes, score: 0}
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
    word-undercut-me = undercut me
    word-matched-me = matched my price
    word-asked-more = asked more than I
    word-cut-price = cut their price
    word-raised-price = raised their price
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
    word-undercut-me = mich unterboten
    word-matched-me = meinen Preis verlangt
    word-asked-more = mehr verlangt als ich
    word-cut-price = den Preis gesenkt
    word-raised-price = den Preis erhöht
    word-rounds = Runden im Rückblick (0: alle)
