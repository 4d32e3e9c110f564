format: 1
order: 5
needs: [game-file, lines]
parameters:
  who: {choices: [me, opponent]}
  tokens: {kind: whole, min: 0, max: 5, default: 2}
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
    help = Looks at every line through the place where this move lands that is just long enough to decide the game: four cells in connect-four. A line is open if the other player has no token in it. Adds the points for each open line that holds exactly this many of the player’s tokens.
    because = open lines with { $tokens } of { $who ->
       *[me] mine
        [opponent] theirs
      }
    word-tokens = Tokens
  de: |
    name = Offene Reihen
    sentence = Gib { $points } je offener Reihe mit { $tokens } { $who ->
       *[me] von mir
        [opponent] vom Gegner
        [mover] vom Ziehenden
        [waiter] vom Wartenden
      }
    help = Schaut auf jede Reihe durch das Feld dieses Zugs, die gerade lang genug ist, um das Spiel zu entscheiden: vier Felder bei Vier gewinnt. Offen ist sie, wenn der andere Spieler dort keinen Stein hat. Gibt die Punkte für jede offene Reihe mit genau so vielen Steinen des Spielers.
    because = offene Reihen mit { $tokens } { $who ->
       *[me] von mir
        [opponent] vom Gegner
      }
    word-tokens = Steine
