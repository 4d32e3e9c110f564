format: 1
order: 3
needs: [gravity]
parameters:
  who: {choices: [me, opponent]}
  direction:
    choices: [current, west, east, south, south-west, south-east, north-west, north-east]
    only-inside: {current: for-each-direction}
exits: [none, one, two, three]
example: {moves: 4 4 5 3 1 4 5, move: 5, with: {direction: south-west}, exit: two, score: 0}
wording:
  en: |
    name = Count tokens
    sentence = Count { $who ->
       *[me] my
        [opponent] my opponent’s
        [mover] the moving player’s
        [waiter] the waiting player’s
      } tokens { $direction ->
        [current] in this direction
       *[other] to the { $direction-word }
      }
    help = Starts next to where this move would land, and counts that player’s tokens in an unbroken row. “This direction” works inside “For each direction”.
    because = { $exit-word } of { $who ->
       *[me] mine
        [opponent] theirs
      } to the { $direction-word }
  de: |
    name = Steine zählen
    sentence = Zähle { $who ->
       *[me] meine Steine
        [opponent] gegnerische Steine
        [mover] Steine des Ziehenden
        [waiter] Steine des Wartenden
      } { $direction ->
        [current] in dieser Richtung
       *[other] im { $direction-word }
      }
    help = Beginnt neben dem Feld, auf dem dieser Zug landet, und zählt die Steine des Spielers in einer lückenlosen Reihe. „Diese Richtung“ geht nur in „Für jede Richtung“.
    because = { $exit-word } { $who ->
       *[me] von mir
        [opponent] vom Gegner
      } im { $direction-word }
