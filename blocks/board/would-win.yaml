format: 1
order: 1
needs: [deciding-moves]
hidden-with: [boxes]
parameters:
  who: {choices: [me, opponent], needs: {opponent: [shared-moves]}}
exits: [yes, no]
example: {moves: 1 2 1 2 1, move: 1, with: {who: opponent}, exit: yes, score: 0}
wording:
  en: |
    name = Would win here?
    sentence = Would { $who ->
       *[me] I
        [opponent] my opponent
        [mover] the player to move
        [waiter] the waiting player
      } win here?
    help = Asks whether this move would win at once if that player made it now. Ask it about your opponent to find the move that you must block.
    because = { $who ->
       *[me] I
        [opponent] my opponent
      } { $exit ->
       *[yes] would
        [no] would not
      } win here
  de: |
    name = Gewinnt hier?
    sentence = Würde { $who ->
       *[me] ich
        [opponent] mein Gegner
        [mover] der Ziehende
        [waiter] der Wartende
      } hier gewinnen?
    help = Fragt, ob dieser Zug sofort gewinnt, wenn ihn der Spieler jetzt macht. Frag nach dem Gegner, um den Zug zu finden, den du blockieren musst.
    because = { $who ->
       *[me] ich
        [opponent] mein Gegner
      } würde hier { $exit ->
       *[yes] gewinnen
        [no] nicht gewinnen
      }
