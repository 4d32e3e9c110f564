format: 1
order: 1
needs: [turns]
exits: [next, game-over, blocked]
swaps-roles: [next, game-over]
example: {moves: 1 2 1 2 1 2, move: 1, exit: game-over, score: 0}
wording:
  en: |
    name = Mock throw-in
    sentence = Imagine that { $who ->
       *[me] I play
        [opponent] my opponent plays
        [mover] the player to move plays
      } here
    help = Plays this move on an imagined board. The blocks after it look at that board, where it is the other player’s turn. “Blocked” means that the move is not possible there.
    because = { $exit ->
       *[next] the game goes on after it
        [game-over] it ends the game
        [blocked] there is no room for it
      }
  de: |
    name = Probewurf
    sentence = Stell dir vor, { $who ->
       *[me] ich spiele
        [opponent] mein Gegner spielt
        [mover] der Ziehende spielt
      } hier
    help = Spielt diesen Zug auf einem gedachten Brett. Die Blöcke danach sehen dieses Brett, und dort ist der andere Spieler dran. „Besetzt“ heißt, dass der Zug dort nicht geht.
    because = { $exit ->
       *[next] das Spiel geht danach weiter
        [game-over] es beendet das Spiel
        [blocked] dort ist kein Platz
      }
