format: 1
order: 3
needs: [deciding-moves]
hidden-with: [boxes]
parameters:
  points: {kind: number, default: 1000000}
exits: [win, next]
example: {moves: 1 2 1 2 1 2, move: 1, exit: win, score: 1000000}
wording:
  en: |
    name = Sudden death
    sentence = If { $who ->
       *[me] I win
        [opponent] my opponent wins
        [mover] the player to move wins
      } here, set score to { $points }
    help = If this move wins the game at once, sets its score and goes on at “win”. Otherwise it goes on at “next”. Put it at the start and wire everything else to “next”, and you never miss a win.
    because = { $who ->
       *[me] I
        [opponent] my opponent
      } { $exit ->
       *[win] would win here
        [next] would not win at once
      }
  de: |
    name = Sofort gewinnen
    sentence = { $who ->
       *[me] Gewinne ich
        [opponent] Gewinnt mein Gegner
        [mover] Gewinnt, wer dran ist,
      } hier, setze Punkte auf { $points }
    help = Gewinnt dieser Zug sofort, setzt der Block seine Punkte und macht bei „Sieg“ weiter, sonst bei „weiter“. Steht er am Start und hängt alles andere an „weiter“, verpasst du keinen Sieg.
    because = { $who ->
       *[me] ich
        [opponent] mein Gegner
      } würde { $exit ->
       *[win] hier gewinnen
        [next] nicht sofort gewinnen
      }
