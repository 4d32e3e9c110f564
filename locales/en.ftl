# playgraph's own messages. A block's wording is in its file under blocks/.

## Files and numbers

cannot-read = Cannot read this: { $cause }
cannot-write = Cannot save here: { $cause }
io-not-found = There is no such file or folder.
io-denied = It is protected, or open in another program.
io-full = The disk is full.
io-is-folder = This is a folder, not a file.
io-not-folder = A file is in the place of a folder.
io-other = { $detail }.
file-too-large = The file is larger than the limit of 2 MB.
file-wiped = The file is damaged: it holds only zero bytes.
file-not-text = This is not a text file. Save it as plain text, in UTF-8.
file-empty = The file is empty.
folder-without-files = The folder holds no YAML files.
format-too-new = The file has format { $found }, and this playgraph knows only format { $known }. Install a newer playgraph.
yaml-syntax = This is not valid YAML: { $detail }.
yaml-too-deep = The file is nested deeper than the limit of { $limit } levels.
yaml-alias-too-large = The file’s aliases expand to more than the size limit of 2 MB.
yaml-two-documents = A second document begins here. Put each in a file of its own.
yaml-key-not-word = A key must be a word, not a list or a map.
key-twice = “{ $key }” is given twice.
unknown-key = Unknown key “{ $key }”.
missing-key = “{ $key }” is missing.
expected-map = Expected entries of the form “key: value” here.
expected-list = Expected a list here, such as [a, b].
expected-word = Expected a single word or number here.
expected-position = Expected two numbers here, such as [240, 80].
unknown-choice = “{ $value }” is not one of the choices.
not-a-number = “{ $value }” is not a number.
ambiguous-number = “{ $value }” is ambiguous. Do you mean { $large } or { $small }? Type one of these.
not-whole = “{ $value }” is not a whole number from { $least } to { $most }.
did-you-mean = { $complaint } Did you mean “{ $name }”?
choose-from = { $complaint } Choose from: { $names }.
no-threads = Cannot start the threads: { $detail }.

## Games and players

game-connect-four = Connect-four
game-tic-tac-toe = Tic-tac-toe
move-in-connect-four = Column { $name }
move-in-tic-tac-toe = Square { $name }
unknown-game = Unknown game “{ $name }”.
move-illegal = Move number { $number }, “{ $name }”, is not legal. The legal moves are: { $legal }.
move-after-end = Move number { $number }, “{ $name }”, comes after the game is over.
game-is-over = The game is over, so there is no move to choose.
unknown-player = “{ $name }” is neither a file nor a bundled strategy nor an engine.
bad-simulations = The number of simulations is outside its limits: { $cause }
player-unavailable = This version has no “{ $name }” player. Use mcts:N.
engine-not-strategy = “{ $name }” is an engine, and a strategy is needed here.
engine-needs-open-game = MCTS cannot play { $game }, where choices are hidden.
too-many-steps = The strategy went past the limit of { $limit } steps in one turn.
all-vetoed = Every move was vetoed.

## The checker

tournament-not-strategy = This is a tournament file, not a strategy.
strategy-not-tournament = This is a strategy, not a tournament file.
knob-out-of-range = The knob’s value must lie between its min and its max.
unknown-knob = Unknown knob “{ $name }”.
no-blocks = There are no blocks yet.
no-start = No block is the start.
unknown-node = There is no node called “{ $name }”.
unknown-block = Unknown block “{ $name }”.
unknown-exit = { $block } has no exit “{ $name }”.
unknown-parameter = { $block } has no parameter “{ $name }”.
missing-parameter = { $block } needs the parameter “{ $name }”.
bad-parameter = Parameter “{ $name }”: { $cause }
needs-loop = “{ $name }: { $value }” works only inside a { $block } loop in the same graph.
unreachable = “{ $node }” is unreachable: no wire leads to it from the start, so it never runs.
cycle = The wires form a cycle through { $nodes }. To repeat something, use for-each-direction or for-each-move.
inside-and-outside = “{ $node }” can be reached both inside and outside a loop. Give each its own block.
wrong-game-block = { $block } works only in { $games }, and this strategy’s game is { $game }.
wrong-game-strategy = “{ $name }” is a strategy for { $own }, but the game here is { $game }.
missing-strategy = The strategy “{ $name }” is missing: it is no part of this file, no file beside it, and not bundled.
broken-strategy = The strategy “{ $name }” cannot be read.
uses-itself = “{ $name }” uses itself. No strategy may.
uses-itself-through = “{ $name }” uses itself, through “{ $other }”. No strategy may.
nested-too-deep = Loops and sub-strategies are nested deeper than the limit of { $limit }.
too-many-blocks = With all that it uses, the strategy is past the limit of { $limit } blocks.
block-without-code = The block { $name } does not work in this game.
wording-syntax = The wording is not valid Fluent: { $detail }
warning = warning: { $message }
check-passed = { $file }: ok
check-failed = { $file }: { $count ->
    [one] 1 error
   *[other] { $count } errors
  }

## Blocks: categories, and the words that several share

category-score = Give points
category-board = Look at the board
category-turn = Ask about the turn
category-imagine = Imagine
category-flow = Repeat and combine
word-next = next
word-error = error
word-yes = yes
word-no = no
word-win = win
word-game-over = game over
word-blocked = blocked
word-none = none
word-one = one
word-two = two
word-three = three
word-each = each
word-done = done
word-how = How
word-value = Value
word-points = Points
word-turn = Turn
word-who = Who
word-direction = Direction
word-strategy = Strategy
word-weight = Weight
word-card = Card
word-increase = increase
word-decrease = decrease
word-set = set
word-multiply = multiply
word-me = me
word-opponent = my opponent
word-mover = the player to move
word-waiter = the waiting player
word-current = this direction
word-west = west
word-east = east
word-south = south
word-south-west = south-west
word-south-east = south-east
word-north-west = north-west
word-north-east = north-east
reference-title = Blocks
reference-intro = This page is the output of `playgraph blocks`, which writes it from the declarations in `blocks/`.
reference-exits = Exits: { $names }
reference-games = Only in: { $names }
reference-number = a number
reference-whole = a whole number from { $least } to { $most }
reference-strategy = a strategy’s name
reference-required = required
reference-default = default `{ $value }`
example = Example: { $position }, “{ $sentence }” for move { $rated } { $result }.
example-at-start = on the empty board
example-after = after { $moves }
example-result = leaves by “{ $exit }” with a score of { $score }
example-veto = rules it out

## Scores and advice

veto = veto
best = best
no-reasons = no block changed the score
steps-left-out = … and { $count } more steps that are not shown.
position-open = Player { $seat } is to move. The legal moves are: { $legal }.
position-won = The game is over: player { $seat } has won.
position-drawn = The game is over: it is a draw.
advise-needs-engine = “{ $name }” gives no advice. Use mcts:N.
advice = { $best } is best, after { $simulations } simulations.
proven-win = wins with best play
proven-draw = draws with best play
proven-loss = loses against best play
not-tried = not tried
won-share = won { $share } of { $visits } simulations
column-move = Move
column-score = Score
column-visits = Visits
column-depth = Depth
column-lines = Ways
no-window = The window cannot open: { $cause } These commands work without one: { $commands }. See playgraph --help.
built-without-window = This build has none.

## Tournaments

system-all-vs-all = All-vs-all
system-league = League
system-knockout = Knockout
system-all-vs-all-rules = Everyone meets everyone. A win gives 1 point, a draw ½.
system-league-rules = Everyone meets. A win gives 3 points, a draw 1.
system-knockout-rules = Pairings are drawn by lot. The winner of each goes on and gets a point.
unknown-tournament = There is no such file, folder or bundled tournament.
unknown-forbid = “{ $name }” is neither a block nor a bundled strategy.
forbidden = It uses “{ $name }”, which is forbidden here.
games-odd = The number of games must be even, so that each player starts half. Use { $more } in place of { $games }.
opening-too-long = In this game an opening can have at most { $most } moves.
no-entrants = There are no entrants. A tournament needs at least two.
one-entrant = There is only one entrant, { $name }. A tournament needs at least two.
too-many-entrants = There are more entrants than the limit of { $limit }.
too-many-games = That makes { $games } games, which is past the limit of 100 million.
uses-other-entrant = { $name } uses { $file }, the file of another entrant ({ $other }).
left-out = Left out: { $error }
results-in-the-way = This folder holds another tournament’s results. Choose another folder, or add --overwrite.
results-summary = { $game } · { $system } · { $games } · seed { $seed }
count-games = { $count ->
    [one] 1 game
   *[other] { $count } games
  }
note-incomplete = The tournament was stopped early. The table counts the games that were finished.
note-forfeits = { $name } lost { $games } by forfeit: { $reason }
note-repeats = In { $count ->
    [one] 1 pairing
   *[other] { $count } pairings
  }, at least half of the games were repeats. Random opening moves (opening: 2) make them differ.
round-number = Round { $number }
round-quarter-finals = Quarter-finals
round-semi-finals = Semi-finals
round-final = Final
byes = Bye in the first round: { $names }
wins = { $name } wins
wins-by-lot = { $name } wins by lot
forfeits = { $name } forfeits: { $reason }
draw = Draw
standings = Standings
pairings = Pairings
column-rank = Rank
column-name = Player
column-points = Points
column-played = Played
column-won = Won
column-drawn = Drawn
column-lost = Lost
column-round = Round
column-against = Against
column-result = Won – drawn – lost
column-distinct = Distinct games

## Scripts, patterns and pins

script-syntax = The script has a mistake: { $detail }
script-error = { $detail }
script-score = The score must stay a finite number.
script-exit = The script answered “{ $word }”, but its exits are: { $exits }.
block-failed = The block { $name } failed: { $cause }
broken-block = The home-made block “{ $name }” cannot be read.
block-name-taken = “{ $name }” is the name of a bundled block. Choose another.
too-many-exits = A block has at most { $limit } exits, each with a name of its own.
parameter-not-for-scripts = The parameter “{ $name }” must be a number, a choice or a text, and must not be named like one of the script’s variables.
wire-to-note = A note takes no wires.
bad-pattern = “{ $value }” is no pattern. It needs one x, and within { $reach } cells of it only m, t, e, p and dots.
pin-needs-move = A pin needs one move, under either “play” or “avoid”.
pin-play = { $place }: should play here
pin-avoid = { $place }: should not play here
pin-broken = The pin after “{ $moves }” does not hold. { $wish }.
pin-unknown = This pin cannot be tested: { $cause }
category-memory = Remember numbers
category-extra = Scripted blocks
word-nobody = nobody
reference-pattern = rows from the top, set apart by `/`: `x` the landing cell, `m` mine, `t` theirs, `e` empty, `p` playable now, `.` anything
reference-text = any text
reference-search = It is search, which a tournament can forbid.
reference-graph = It is a graph of simpler blocks, which opens in the editor.
reference-script = It is a script.

## The canvas

start = Start
tag-off = off
tag-their-turn = their turn
note-empty = Write your note on the right …
new-part = part
read-only-graph = This graph belongs to another strategy or block, so you can only look at it.
refused-cycle = That wire would run in a circle. To repeat something, use “For each direction” or “For each move”.
refused-astride = A block cannot be both inside a loop or rule and outside it. Make a copy for each.
refused-no-exit = This block has no exit, so it cannot go in the middle of a wire.
nothing-to-paste = There are no blocks on the clipboard.
group-needs-one-entry = Select blocks that are wired together, with one way in.
group-needs-one-exit = A sub-strategy has one way out. Also select the blocks that the other wires lead to.
group-needs-loop = “This direction” needs its loop. Select the loop block too.
group-may-differ = Grouped. Check the scores: a sub-strategy counts from 0 on its own board, and the way always goes on after it.
name-needed = Type a name.
name-taken = The name “{ $name }” is taken.
part-in-use = “{ $name }” is still in use. Delete the blocks that use it first.

## Lessons and lists of players

goal-needs-test = A goal needs “win”, “like” or both.
lesson-foreign-block = “{ $name }” is not one of this lesson’s blocks.
lesson-wins = You won { $won } of { $games } games against { $name }. The goal is { $needed }.
lesson-no-slip = Every move in { $games } games was right.
lesson-slip = Look at the board. { $place } is the wrong move there, but your strategy might play it.
lesson-unsolved = The solution does not reach the goal. { $cause }
group-listed = From the tournament file
group-own = Your strategies
group-bundled = Bundled, from weak to strong
group-engines = Engines
about-unsaved = As it is in Build, not yet saved
about-random = Plays any move
about-mcts = Tries { $simulations } games before each move
about-starter = Plays in the centre
about-average-joe = Builds his own rows
about-empathic-joe = Also minds your rows
about-watchdog = Wins and blocks
about-chaos-ai = Sets traps
about-fox = Builds open lines, gives nothing away
about-owl = Looks four moves ahead
about-dragon = Looks eight moves ahead
picture-ending = The file’s name must end in .svg or .png.
picture-failed = The picture cannot be drawn. { $detail }
unknown-part = There is no part “{ $name }”.
export-over-source = The strategy is made from this file. Export it under another name.
saved-as = Saved as { $file }

## The window

no-display = There is no display.
display-unreachable = The display does not answer, or the libraries for X11 or Wayland are missing.
screen-build = Build
screen-play = Play
screen-tournament = Tournament
screen-learn = Lessons
close = Close
cancel = Cancel
preferences = Settings
help = Mouse and keys
language = Language
colours = Colours
size = Size of everything, for a projector
as-system = As the system
light = Light
dark = Dark
key-drag = Drag the canvas · wheel
does-drag = Move the view · zoom
key-shift-drag = Shift + drag · right-drag
does-shift-drag = Select blocks with a box
key-double-click = Double-click · Enter
does-double-click = Look inside a sub-strategy; Esc comes back
key-tab = Tab · Enter
does-tab = Go to any button or board · press it; arrows move on a board
key-arrows = Arrows · with Shift · with Ctrl
does-arrows = Select a block · select more · move the selection
key-add = A
does-add = Add a block after the selected one
key-wire = 1 to 5
does-wire = Wire from that exit: then arrows and Enter, A for a new block, or Del to unwire. In Play: make that move
key-inspect = F2
does-inspect = Go to the selected block’s settings
key-delete = Del
does-delete = Delete the selected blocks or wire
key-block = S · O · B
does-block = Start here · switch off or on · breakpoint
key-view = T · F · + · −
does-view = Tidy up · fit to view · zoom in · zoom out
key-step = Comma · full stop
does-step = Step back · step forward through a run
key-undo = Ctrl + Z · Y
does-undo = Undo · redo
key-copy = Ctrl + C · X · V · D · A · G
does-copy = Copy · cut · paste · duplicate · select all · group
key-files = Ctrl + N · O · S
does-files = New · open · save
key-screens = Ctrl + 1 to 4
does-screens = Build · Play · Tournament · Lessons

## Opening and saving

new = New
open = Open
save = Save
more = More …
more-title = Save in another way
save-as = Save under a new name
save-as-about = The old file stays as it is.
hand-in = Export for hand-in
hand-in-about = One file with every sub-strategy and home-made block inside.
save-picture = Save as a picture
save-picture-about = The graph as PNG or SVG.
save-title = Give your strategy a name
open-title = Open a strategy
my-strategy = My strategy
my-version = My { $name }
name = Name
folder = Folder
folder-up = Up one folder
file-is = The file will be { $file }.
no-strategies-here = No strategies are saved here yet.
folder-as-tournament = Tournament of this folder
name-is-bundled = “{ $name }” is a bundled strategy. Choose a name of your own.
choose-other-folder = { $cause } Choose another folder.
opened-as-copy = Opened as a copy, without what could not be read. { $cause }
autosave-failed = Unsaved work will not survive a crash. { $cause }
save-first-title = Save your changes?
save-first = “{ $name }” has changes that are not saved.
do-not-save = Don’t save
replace-title = Replace the file?
file-exists = There is a file { $file } already.
file-changed = { $file } has changed on disk since it was opened here.
replace = Replace it
other-name = Choose another name
rescue-title = The file cannot be opened
rescue = There is a copy of its last good version.
rescue-accept = Open that version
restore-title = Unsaved work was found
restore = “{ $name }” had changes that were not saved when playgraph last ended.
restore-accept = Bring it back
throw-away = Throw it away
later = Later

## Build

undo = Undo
redo = Redo
delete = Delete
tidy = Tidy up
zoom-in = Zoom in
zoom-out = Zoom out
fit = Fit to view
empty-title = Drag a block here
empty-about = Your strategy gives each move points, and plays the move with the most.
hint-idle = Drag from a dot to wire it. Click a score above the board to see why.
hint-wiring = Now choose the next block, here or on the left, or click an empty place.
hint-read-only = You can look at this graph, but not change it. Esc goes back.
more-problems = +{ $count } more
plain-unreachable = No wire leads to this block from Start, so it never runs.
plain-needs-loop = “This direction” works only inside “For each direction”. Choose a direction, or add that loop.
plain-no-start = Wire Start to the block that comes first.
search-blocks = Search blocks
nothing-found = No block fits that.
choose-block = Which block goes here?
choose-strategy = Whose points should count?
new-block = Write a block
own-block = A block of your own
my-block = my-block
script-about = The script, in Rhai, can change score. It reads its parameters, column, row, legal, turn, i_would_win, they_would_win and board.at(column, row), which is "me", "opponent", "empty" or "outside". Its last value picks the exit: true, false, or an exit’s name.
block-saved = Saved as { $file }. It is at the end of the palette.
tab-strategy = Strategy
tab-block = Block
tab-why = Why?
tab-pins = Pins
my-turn = My turn
has-won = has won
working = Working it out …
imagined-my-turn = Imagined: my turn
imagined-their-turn = Imagined: their turn
take-back = Take back
random-position = Random position
clear-board = Empty the board
score-of = Score of { $place }
strategy-about = The blocks run once for each possible move. The move with the highest score is played. Click the board to try other positions.
idea = The idea, in one line
author = Made by
no-move = If every move is vetoed
no-move-random = play any
no-move-forfeit = give up
parts = Sub-strategies
part-name = Name of this sub-strategy
part-about = It rates the move on its own, from 0. The block that uses it adds those points.
foreign-about = This is another strategy. To change it here, go back and choose “Make my own copy”.
block-body-about = This is how the block is built. Its own score is its answer: above 0 means yes, or it is the count. You can copy these blocks.
go-back = Go back
wire = Wire
insert-block = Insert a block
count-blocks = { $count } blocks
group = Group into a sub-strategy
switch-off-or-on = Switch off or on
switch-off = Switch off
switch-on = Switch on
duplicate = Duplicate
make-start = Start here
look-inside = Look inside
adopt = Make my own copy
open-script = Open the script
set-breakpoint = Set a breakpoint
remove-breakpoint = Remove the breakpoint
remove-parameter = Remove “{ $name }”
label = Your own label
tip-skipped = “{ $exit }” has no wire, so the run ends there and skips “{ $rule }”.
tip-mend = Wire “{ $exit }” to it
brush-mine = mine
brush-theirs = theirs
brush-empty = empty
brush-playable = playable now
brush-any = anything

## Why this move?

why-about = Click a score on the board, or choose a move here, to see where its points come from.
why-needs-strategy = The strategy cannot run yet. It needs a first block, and no red marks.
more-reasons = … and { $count } more
compare-with = Compare with
compare-lead = { $better } beats { $worse } by { $lead } points.
compare-level = { $better } and { $worse } are level.
compare-veto = { $better } beats { $worse }, which is vetoed.
compare-about = Reasons that both have are left out.
step-through = Step through it
step-of = Step { $step } of { $steps }
step-first = First step
step-back = Step back
step-forward = Step forward
step-over = Step over a loop or sub-strategy
step-run = Run to the next breakpoint
back-to-sum = Back to the sum
fact-exit = Leaves by
fact-score = Score
fact-move = Current move
fact-mover = Whose turn
fact-imagined = Imagined moves
score-change = from { $before } to { $after }
pin-it = Pin this position
should-play = Should play here
should-not = Should not
pin-holds = Holds
pin-fails = Does not hold
pin-waits = Not tested
remove-pin = Remove the pin
pins-about = A pin is a position in which you know the right or a wrong move. It is tested after every edit. Set one under “Why?”.

## Lessons in the window

learn-intro = Short challenges, each with a few blocks. Your strategy really plays to show that it works.
solved = Solved
hint = Hint
next-hint = Next hint
test-it = Test it
next-lesson = More lessons
leave-lesson = Leave the lesson and keep the graph
lesson-solved = Solved! { $detail }
lesson-not-yet = Not yet. { $detail }

## Play

you = You
person = A person
about-person = Plays by clicking the board
player-number = Player { $number }
seat-first = Moves first
seat-second = Moves second
choose-player = Who plays?
your-turn = Your turn
you-win = You win!
is-thinking = { $name } is thinking …
is-to-move = { $name } is to move
player-has-errors = “{ $name }” cannot play yet. Mend the red marks in Build, or choose another player.
new-game = New game
swap-seats = Swap seats
pause = Pause
resume = Go on
why-that-move = Why that move?
position-to-build = Open this position in Build
moves = Moves
scores-caption = The scores that { $name } gave before its last move. Click one to see why.
chances-caption = The chances that { $name } saw for itself before its last move.

## Tournament

field-games = Games
field-games-about = How many games each pairing plays. Each side starts half of them.
field-opening = Random moves
field-opening-about = Each game begins with this many random moves, so that the games differ.
field-seed = Seed
field-seed-about = The same seed gives the same games.
tick-all = All
tick-none = None
tick-two = Tick at least two players.
plan = { $players } players, { $games }
run = Start the tournament
playing = The games are being played …
games-done = { $done } of { $total }
too-many-for-window = The window plays a million games at most. For more, use the command playgraph tournament.
no-results-title = Which strategy is best?
no-results = Tick the players on the left and start the tournament. Afterwards you can step through every game.
pairings-and-games = Pairings and games
versus = { $a } – { $b }
distinct = { $count } distinct
not-played = This pairing was not played.
move-of = Move { $ply } of { $plies }
opening-move = A random opening move
replay-first = To the start
replay-back = One move back
replay-forward = One move on
replay-last = To the end
page-back = Earlier ones
page-forward = Later ones
