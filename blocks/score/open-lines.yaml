format: 1
order: 5
needs: [gravity]
parameters:
  who: {choices: [me, opponent]}
  tokens: {kind: whole, min: 0, max: 3, default: 2}
  points: {kind: number, default: 100}
exits: [next]
example: {moves: 3 3 4 4, move: 5, exit: next, score: 200}
wording:
  en: |
    name = Open lines
    sentence = Add { $points } for each open line with { $tokens } of { $who ->
       *[me] mine
        [opponent] my opponent’s
        [mover] the mover’s
        [waiter] the waiting player’s
      }
    help = Looks at every line of four cells through the place where this move lands. A line is open if the other player has no token in it. Adds the points for each open line that holds exactly this many of the player’s tokens.
    because = open lines with { $tokens } of { $who ->
       *[me] mine
        [opponent] theirs
      }
    word-tokens = Tokens
  de: |
    name = Offene Viererreihen
    sentence = Gib { $points } je offener Reihe mit { $tokens } { $who ->
       *[me] von mir
        [opponent] vom Gegner
        [mover] vom Ziehenden
        [waiter] vom Wartenden
      }
    help = Schaut auf jede Viererreihe durch das Feld, auf dem dieser Zug landet. Offen ist sie, wenn der andere Spieler dort keinen Stein hat. Gibt die Punkte für jede offene Reihe mit genau so vielen Steinen des Spielers.
    because = offene Reihen mit { $tokens } { $who ->
       *[me] von mir
        [opponent] vom Gegner
      }
    word-tokens = Steine
