## Tutorials. A piece's name is always the subject, so that it needs no other case.

and-again = { $words } The same player then moves again.
ban-backwards = { $piece } never moves backwards.
ban-capturing = { $piece } cannot capture this way.
ban-exposing = After your move, { $piece } must not be attacked. Here the ringed piece would attack.
ban-jumping = A piece that moves along a line cannot jump.
ban-moving = { $piece } goes this way only to capture.
ban-not-yet = { $piece } cannot go here yet, although the place is empty.
ban-occupied = { $piece } cannot go where there is one already.
caption-field = Your words
caption-original = The original: { $words }
caption-restore = Back to the original
caption-reword = Reword
caption-too-long = That is { $count ->
        [one] 1 letter
       *[other] { $count } letters
    } too long.
captions-damaged = The captions in this file are damaged ({ $detail }). The file stays as it is.
chapter-bans = Not allowed
chapter-continued = { $title } (continued)
chapter-captures = Captures
chapter-draws = Draws
chapter-moves = Moves
chapter-rare = Special moves
chapter-start = The start
chapter-wins = Winning and losing
does-capture = { $piece } captures { $ways }.
does-capture-alike = { $piece } captures as it moves.
does-from-row = From this row only, { $piece } may move { $steps } steps { $ways }.
does-go-anywhere = { $piece } on the board moves to any empty place.
does-leap = { $piece } leaps { $long } steps one way and { $short } to the side, over anything in between.
does-move-together = { $piece } moves { $steps } steps, and { $other } { $more }, in one move.
does-one-step = { $piece } moves one step { $ways }.
does-pass = { $piece } captures in passing: it goes { $ways }, behind the piece that it takes.
does-place = In your turn, { $piece } of yours is added.
does-place-and-gain = If { $piece } completes { $count ->
        [one] { $one }
       *[other] { $count } { $many }
    }, { $count ->
        [one] it is
       *[other] they are
    } yours.
does-place-at-first = In each of your first { $turns } turns, { $piece } of yours is added.
does-promote = When { $piece } reaches this row, it is replaced by { $kinds }, as you choose.
does-slide = { $piece } moves { $ways }, as far as the way is free.
end-as-many = A draw: both have as many { $many }.
end-far-side = Whoever reaches the far side wins.
end-full = A draw: the board is full.
end-most = When no move is left, the player with more { $many } wins.
end-no-pieces = Whoever captures the last of the other’s pieces wins.
end-quiet = A draw: for { $moves } moves by both sides together, nothing was captured, nor did { $piece } move.
end-repetition = A draw: the same position comes for the third time, with the same player to move.
end-row-loses = Whoever makes { $length } in a row, { $slant }, loses.
end-row-wins = Whoever makes { $length } in a row, { $slant }, wins.
end-stuck = A draw: the player to move has no move, but { $piece } is not attacked.
end-too-few = A draw: too few pieces are left for anyone to win.
end-trapped = If { $piece } is attacked and no move saves it, its player has lost.
end-unexplained = A game can also be won like this.
how-to-play-game = How to play: { $game }
list-comma = { $first }, { $second }
list-or = { $first } or { $second }
only-after-steps = { $words } That piece must be { $other } that has just moved { $steps } steps.
only-at-once = { $words } That works only right after that piece’s move.
only-if-nothing-between = { $words } No piece may stand between them.
only-if-unattacked = { $words } { $piece } must not be attacked where it starts, on its way or where it lands.
only-if-unmoved = { $words } Neither may have moved before.
only-if-way-free = { $words } The way must be free.
poster-decided = “{ $block }” decides for: { $with }. Without it, this could be played: { $without }.
poster-decisions = Where each block decides
poster-graph = The graph
poster-idle = In { $positions } positions from its games, these never decided alone: { $blocks }
print-rules-poster = Print a poster
puzzle-again = Earn another move
puzzle-answers = Answers
puzzle-give-nothing = Give nothing away
puzzle-one = Win in one
puzzle-stop = Stop the threat
puzzle-take-most = Take the most with one move
puzzle-two = Win in two
puzzles-intro = The sign under each board shows whose move it is. Each puzzle has exactly one answer. Draw it in, or write it on the line.
puzzles-none = This game has no such puzzles.
puzzles-of = Puzzles: { $game }
rule-with-name = { $name }. { $words }
slant-across = across
slant-upright = up and down
start-empty = The board is empty at the start.
start-with-pieces = The pieces start like this. The player at the bottom moves first.
turns-always = The players take turns. Here the first has moved, and the second answers.
turns-mostly = The players take turns, but some moves earn another. Here the second player answers.
tutorial-coverage = Learned from { $games } random games. Kinds of move: { $kinds }. Kinds of ending: { $endings }. The last { $patience } games showed nothing new, but a still rarer rule could be missing.
tutorial-legend = Arrows and rings show what is allowed. A faded piece is captured.
tutorial-legend-cross = A white cross on a disc marks what is not allowed.
tutorial-legend-placing = Arrows and rings show what is allowed. A faded piece is being put down.
tutorial-needs-board = { $game } has no board, so it has no picture tutorial. A strategy for it can have a poster.
way-anywhere = any
way-backwards = backwards
way-diagonally = diagonally
way-diagonally-backwards = diagonally backwards
way-diagonally-forwards = diagonally forwards
way-forwards = forwards
way-sideways = sideways
way-straight = straight
