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
    sentence = Has the rival { $what-word } { often } { when }?
    help = Counts how often the rival did something, in the latest rounds or in all so far.
    because = the rival { $exit ->
       *[yes] has
        [no] has not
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
    word-what = The rival has
    word-times = At least this often
    word-undercut-me = undercut me
    word-matched-me = matched my price
    word-asked-more = asked more than I
    word-cut-price = cut their price
    word-raised-price = raised their price
    word-rounds = Rounds to look back (0: all)
  de: |
    name = Wie oft?
    sentence = Hat der Rivale { when } { often } { $what-word }?
    help = Zählt, wie oft der Rivale etwas getan hat, in den letzten Runden oder in allen bisher.
    because = der Rivale hat { when } { $exit ->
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
    word-what = Der Rivale hat
    word-times = Mindestens so oft
    word-undercut-me = mich unterboten
    word-matched-me = meinen Preis verlangt
    word-asked-more = mehr verlangt als ich
    word-cut-price = den Preis gesenkt
    word-raised-price = den Preis erhöht
    word-rounds = Runden im Rückblick (0: alle)
