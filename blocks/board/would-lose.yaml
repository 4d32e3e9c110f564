format: 1
order: 1
needs: [losing-moves]
parameters:
  who: {choices: [me, opponent], needs: {opponent: [shared-moves]}}
exits: [yes, no]
example: {moves: e5 a5 f5 a7, move: g5, exit: yes, score: 0}
wording:
  en: |
    name = Would lose here?
    sentence = Would { $who ->
       *[me] I
        [opponent] my opponent
        [mover] the player to move
        [waiter] the waiting player
      } lose here?
    help = Asks whether this move would lose at once if that player made it now. Ask it about your opponent to find the places that they cannot use.
    because = { $who ->
       *[me] I
        [opponent] my opponent
      } { $exit ->
       *[yes] would
        [no] would not
      } lose here
  de: |
    name = Verliert hier?
    sentence = Würde { $who ->
       *[me] ich
        [opponent] mein Gegner
        [mover] der Ziehende
        [waiter] der Wartende
      } hier verlieren?
    help = Fragt, ob dieser Zug sofort verliert, wenn ihn der Spieler jetzt macht. Frag nach dem Gegner, um die Stellen zu finden, die er nicht nutzen kann.
    because = { $who ->
       *[me] ich
        [opponent] mein Gegner
      } würde hier { $exit ->
       *[yes] verlieren
        [no] nicht verlieren
      }
