format: 1
order: 1
needs: [cells]
parameters:
  who: {choices: [me, opponent]}
  points: {kind: number, default: 10}
exits: [next]
example: {moves: 3 4 5 7, move: 4, exit: next, score: 20}
script: |
  if legal {
    for right in -1..=1 {
      for up in -1..=1 {
        if right == up && board.hexagons { continue; }
        if board.at(column + right, row + up) == who { score += points; }
      }
    }
  }
wording:
  en: |
    name = Neighbours
    sentence = Add { $points } for each neighbour of { $who ->
       *[me] mine
        [opponent] my opponent’s
        [mover] the mover’s
        [waiter] the waiting player’s
      }
    help = Adds points for each of the player’s tokens in the cells around the place where this move lands: eight squares, or six hexagons.
    because = neighbours of { $who ->
       *[me] mine
        [opponent] theirs
      }
  de: |
    name = Nachbarn
    sentence = Gib { $points } je Nachbarstein { $who ->
       *[me] von mir
        [opponent] vom Gegner
        [mover] vom Ziehenden
        [waiter] vom Wartenden
      }
    help = Gibt Punkte für jeden Stein des Spielers rund um das Feld, auf dem dieser Zug landet: auf acht Quadraten oder sechs Sechsecken.
    because = Nachbarsteine { $who ->
       *[me] von mir
        [opponent] vom Gegner
      }
