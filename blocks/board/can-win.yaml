format: 1
order: 2
needs: [deciding-moves]
hidden-with: [boxes]
parameters:
  who: {choices: [me, opponent]}
exits: [yes, no]
example: {moves: 1 2 1 2 1 2, move: 7, exit: yes, score: 0}
wording:
  en: |
    name = Can win anywhere?
    sentence = Can { $who ->
       *[me] I
        [opponent] my opponent
        [mover] the player to move
        [waiter] the waiting player
      } win anywhere?
    help = Asks whether that player has any move that wins at once, here or elsewhere.
    because = { $who ->
       *[me] I
        [opponent] my opponent
      } { $exit ->
       *[yes] can win at once
        [no] cannot win at once
      }
  de: |
    name = Gewinnt irgendwo?
    sentence = Kann { $who ->
       *[me] ich
        [opponent] mein Gegner
        [mover] der Ziehende
        [waiter] der Wartende
      } irgendwo gewinnen?
    help = Fragt, ob der Spieler irgendeinen Zug hat, der sofort gewinnt, hier oder anderswo.
    because = { $who ->
       *[me] ich
        [opponent] mein Gegner
      } kann { $exit ->
       *[yes] sofort gewinnen
        [no] nicht sofort gewinnen
      }
