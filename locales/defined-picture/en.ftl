## The board of a game file

cell-hole = hole
comment-must-pass = { $side } has no move, and must pass.
count-captured = { $count } captured
count-in-hand = { $count } in hand
move-from-to = From { $from } to { $to }
move-pass = Pass
move-to-cell = Cell { $name }
move-to-column = Column { $name }
side-red = Red
side-yellow = Yellow

## Why a game is over

ended-captured = { $side } has captured { $count ->
        [one] a piece
       *[other] { $count } pieces
    }.
ended-connection = { $side } has made the connection.
ended-full = The board is full.
ended-kind-gone = { $side } has no { $kind } left.
ended-level = Both have the same number of pieces.
ended-line = { $side } has { $count } in a line.
ended-longest = The game has reached its limit of { $count } moves.
ended-most = { $side } has more pieces: { $count } to { $other }.
ended-no-move = { $side } cannot move.
ended-pieces-left = { $side } has { $count ->
        [0] no pieces
        [one] only one piece
       *[other] only { $count } pieces
    } left.
ended-reach = { $side } has reached the marked cells.
ended-stuck = Neither player can move.
ended-stuck-or-passed = Neither player can move, or wants to.

## A game file's tutorial

chapter-flips = Flipping
puzzle-avoid-loss = Do not lose at once
tutorial-after-move = The board after that move.
tutorial-first-moves = { $rule } Here the first has moved, and the second answers.
tutorial-from-file = The words come from the game’s rules, and the pictures from { $games } random games.
tutorial-further-rules = These rules count too: { $rules }
tutorial-in-words = The rules in words
tutorial-legend-flips = A piece with a small one on it changes sides.
tutorial-see-pictures = See them in pictures
tutorial-who-starts = Yellow is the first player.
