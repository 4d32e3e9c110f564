format: 1
order: 3
hidden-with: [market]
parameters:
  turn: {kind: whole, min: 1, max: 1000000, suggest: 1}
exits: [yes, no]
example: {moves: 4 4 3, move: 1, with: {turn: 2}, exit: yes, score: 0}
wording:
  en: |
    name = Which turn?
    sentence = Is it { $who ->
       *[me] my
        [opponent] my opponent’s
        [mover] the moving player’s
      } turn number { $turn }?
    help = Asks whether the player to move is about to make their own move with this number. The first is number 1.
    because = it { $exit ->
       *[yes] is
        [no] is not
      } turn { $turn }
  de: |
    name = Welcher Zug?
    sentence = Ist es { $who ->
       *[me] mein Zug
        [opponent] des Gegners Zug
        [mover] des Ziehenden Zug
      } Nummer { $turn }?
    help = Fragt, ob der Spieler am Zug gerade seinen eigenen Zug mit dieser Nummer macht. Der erste hat die Nummer 1.
    because = es ist { $exit ->
       *[yes] Zug
        [no] nicht Zug
      } { $turn }
