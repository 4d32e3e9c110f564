format: 1
order: 1
needs: [prices]
parameters:
  rounds: {kind: whole, min: 0, max: 20, default: 1}
exits: [yes, no]
example: {moves: 6 5, move: 4, exit: yes, score: 0}
wording:
  en: |
    name = Was I undercut?
    sentence = Was I undercut { when }?
    help = Asks whether any rival’s price was below mine in any of the latest rounds.
    because = { $exit ->
       *[yes] I was undercut { when }
        [no] I was not undercut { when }
      }
    when = { $rounds ->
       *[else] in the last { $rounds } rounds
        [0] so far
        [1] last round
      }
    word-rounds = Rounds to look back (0: all)
  de: |
    name = Unterboten?
    sentence = Wurde ich { when } unterboten?
    help = Fragt, ob der Preis irgendeines Rivalen in einer der letzten Runden unter meinem lag.
    because = { $exit ->
       *[yes] ich wurde { when } unterboten
        [no] ich wurde { when } nicht unterboten
      }
    when = { $rounds ->
       *[else] in den letzten { $rounds } Runden
        [0] bisher
        [1] letzte Runde
      }
    word-rounds = Runden im Rückblick (0: alle)
