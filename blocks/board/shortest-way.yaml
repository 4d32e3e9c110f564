format: 1
order: 8
needs: [connections]
parameters:
  who: {choices: [me, opponent]}
exits: [yes, no]
example: {moves: f6, move: f7, with: {who: opponent}, exit: yes, score: 0}
wording:
  en: |
    name = On the shortest way?
    sentence = Is it on { $who ->
       *[me] my
        [opponent] my opponent’s
        [mover] the mover’s
        [waiter] the waiting player’s
      } shortest way?
    help = The shortest way is the connection that needs the fewest further pieces. There may be several, and any of them counts. A cell on the ways of both players helps you and hinders your opponent.
    because = it { $exit ->
       *[yes] is
        [no] is not
      } on { $who ->
       *[me] my
        [opponent] their
      } shortest way
  de: |
    name = Auf dem kürzesten Weg?
    sentence = Liegt es auf { $who ->
       *[me] meinem kürzesten Weg
        [opponent] dem kürzesten Weg des Gegners
        [mover] dem kürzesten Weg des Ziehenden
        [waiter] dem kürzesten Weg des Wartenden
      }?
    help = Der kürzeste Weg ist die Verbindung, der die wenigsten Steine fehlen. Es kann mehrere geben, und jeder davon zählt. Ein Feld auf den Wegen beider Spieler hilft dir und stört deinen Gegner.
    because = es { $exit ->
       *[yes] liegt
        [no] liegt nicht
      } auf { $who ->
       *[me] meinem kürzesten Weg
        [opponent] dem kürzesten Weg des Gegners
      }
