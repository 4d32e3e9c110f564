format: 1
order: 7
needs: [flat-board, lines]
parameters:
  who: {choices: [me, opponent]}
  length: {kind: whole, min: 2, max: 7, default: 3}
  ends: {choices: [any, one-open, both-open]}
  points: {kind: number, default: 100}
exits: [next]
example: {moves: g8 a1 h8 a3, move: i8, with: {ends: both-open}, exit: next, score: 100}
wording:
  en: |
    name = Line here
    sentence = Add { $points } for each line of { $length } of { $who ->
       *[me] mine
        [opponent] my opponent’s
        [mover] the mover’s
        [waiter] the waiting player’s
      } here{ ends }
    ends = { $ends ->
       *[any] { "" }
        [one-open] , with an open end
        [both-open] , with both ends open
      }
    help = Counts the unbroken lines of at least this length that the player would get with a piece where this move lands. An end is open if the next cell is empty. Ask it about your opponent to find the lines that you block.
    because = { $who ->
       *[me] it makes my
        [opponent] it blocks their
      } line of { $length }{ ends }
    word-length = Length
    word-ends = Ends
    word-any = open or not
    word-one-open = at least one open
    word-both-open = both open
  de: |
    name = Reihe hier
    sentence = Gib { $points } je { $length }er-Reihe { $who ->
       *[me] von mir
        [opponent] vom Gegner
        [mover] vom Ziehenden
        [waiter] vom Wartenden
      } hier{ ends }
    ends = { $ends ->
       *[any] { "" }
        [one-open] , mit einem offenen Ende
        [both-open] , mit zwei offenen Enden
      }
    help = Zählt die lückenlosen Reihen von mindestens dieser Länge, die der Spieler mit einem Stein auf dem Feld dieses Zugs bekäme. Ein Ende ist offen, wenn das nächste Feld leer ist. Frag nach dem Gegner, um die Reihen zu finden, die du blockierst.
    because = { $who ->
       *[me] es bildet meine
        [opponent] es blockiert eine gegnerische
      } { $length }er-Reihe{ ends }
    word-length = Länge
    word-ends = Enden
    word-any = egal
    word-one-open = mindestens eins offen
    word-both-open = beide offen
