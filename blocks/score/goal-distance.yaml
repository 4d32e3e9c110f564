format: 1
order: 9
needs: [goals]
parameters:
  who: {choices: [me, opponent]}
  points: {kind: number, default: 100}
exits: [next]
example: {moves: f6 a1, move: f7, exit: next, score: 100}
wording:
  en: |
    name = Nearer the goal
    sentence = Add { $points } for each step that { $who ->
       *[me] I get
        [opponent] my opponent gets
        [mover] the mover gets
        [waiter] the waiting player gets
      } nearer the goal
    help = Compares the player’s shortest way to the goal before and after this move: the empty cells that a connection still needs, or the steps to the cells that must be reached. A way that gets longer takes the points off. So to reward getting in your opponent’s way, choose your opponent and negative points.
    because = the change in { $who ->
       *[me] my
        [opponent] their
      } way to the goal
  de: |
    name = Näher zum Ziel
    sentence = Gib { $points } je Schritt, den { $who ->
       *[me] ich dem Ziel näher komme
        [opponent] mein Gegner dem Ziel näher kommt
        [mover] der Ziehende dem Ziel näher kommt
        [waiter] der Wartende dem Ziel näher kommt
      }
    help = Vergleicht den kürzesten Weg des Spielers zum Ziel vor und nach diesem Zug: die leeren Felder, die einer Verbindung noch fehlen, oder die Schritte bis zu den Zielfeldern. Wird der Weg länger, zieht es die Punkte ab. Willst du deinem Gegner den Weg verbauen, wähle ihn und negative Punkte.
    because = { $who ->
       *[me] mein Weg
        [opponent] der Weg des Gegners
      } zum Ziel ändert sich
