format: 1
order: 43
needs: [mobility]
parameters:
  who: {choices: [me, opponent]}
  points: {kind: number, default: 10}
exits: [next]
example: {move: d3, with: {who: opponent, points: -10}, exit: next, score: -30}
wording:
  en: |
    name = Moves left
    sentence = Add { $points } for each move that { $who ->
       *[me] I have
        [opponent] my opponent has
        [mover] the mover has
        [waiter] the waiting player has
      } afterwards
    help = Counts the moves that the player could choose from after this move. Passing does not count. To leave your opponent few moves, choose your opponent and negative points.
    because = the moves that { $who ->
       *[me] I have
        [opponent] my opponent has
      } afterwards
  de: |
    name = Mögliche Züge
    sentence = Gib { $points } je Zug, den { $who ->
       *[me] ich danach habe
        [opponent] mein Gegner danach hat
        [mover] der Ziehende danach hat
        [waiter] der Wartende danach hat
      }
    help = Zählt die Züge, unter denen der Spieler nach diesem Zug wählen könnte. Passen zählt nicht. Willst du deinem Gegner wenige Züge lassen, wähle ihn und negative Punkte.
    because = die Züge, die { $who ->
       *[me] ich danach habe
        [opponent] mein Gegner danach hat
      }
