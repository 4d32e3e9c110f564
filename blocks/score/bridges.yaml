format: 1
order: 10
needs: [hexagons, connections]
parameters:
  who: {choices: [me, opponent]}
  does: {choices: [builds, saves]}
  points: {kind: number, default: 50}
exits: [next]
example: {moves: f6 a1, move: g7, exit: next, score: 50}
wording:
  en: |
    name = Bridges
    sentence = Add { $points } for each bridge that { $who ->
       *[me] I
        [opponent] my opponent
        [mover] the mover
        [waiter] the waiting player
      } would { $does ->
       *[builds] build
        [saves] save
      } here
    help = A bridge is two of a player’s pieces with two empty cells between them, side by side. It is as good as joined: if the other player takes one cell, taking the second saves it. A bridge may also end at one of the player’s sides.
    because = { $who ->
       *[me] I
        [opponent] my opponent
      } would { $does ->
       *[builds] build
        [saves] save
      } a bridge here
    word-does = Bridge is
    word-builds = built
    word-saves = saved
  de: |
    name = Brücken
    sentence = Gib { $points } je Brücke, die { $who ->
       *[me] ich
        [opponent] mein Gegner
        [mover] der Ziehende
        [waiter] der Wartende
      } hier { $does ->
       *[builds] bauen
        [saves] retten
      } würde
    help = Eine Brücke sind zwei Steine eines Spielers mit zwei leeren Feldern nebeneinander dazwischen. Sie ist so gut wie verbunden: Nimmt der andere ein Feld, rettet sie das zweite. Eine Brücke kann auch an einer Seite des Spielers enden.
    because = { $who ->
       *[me] ich
        [opponent] mein Gegner
      } würde hier eine Brücke { $does ->
       *[builds] bauen
        [saves] retten
      }
    word-does = Brücke wird
    word-builds = gebaut
    word-saves = gerettet
