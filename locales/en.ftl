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
yaml-syntax = This is not valid YAML: { $detail }. Check the indentation, the brackets, and that a space follows each colon. Text with a colon in it needs quotes.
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
example-at-start = at the start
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
advise-needs-engine = “{ $name }” gives no advice. Use mcts:N or net:N.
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
forbidden = It uses “{ $name }”, which the house rules forbid.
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
lesson-slip = Look at the position. { $place } is the wrong move there, but your strategy might play it.
lesson-unsolved = The solution does not reach the goal. { $cause }
group-listed = From the tournament file
group-own = Your strategies
group-bundled = Bundled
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
key-wire = 1 to 9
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
key-screens = Ctrl + 1 to 5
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
open-title = Open
my-strategy = My strategy
my-version = My { $name }
name = Name
folder = Folder
folder-up = Up one folder
file-is = The file will be { $file }.
no-strategies-here = No strategies are saved here yet.
folder-as-tournament = Tournament of this folder
name-is-bundled = The name “{ $name }” is playgraph’s own. Choose another.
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
hint-idle = Drag from a dot to wire it. Click a score on the right to see why.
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
clear-board = Back to the start
score-of = Score of { $place }
strategy-about = The blocks run once for each possible move, and the move with the highest score is played. Make moves above to try other positions.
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

why-about = Click a score above, or choose a move here, to see where its points come from.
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
about-person = Plays by clicking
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
too-many-for-window = The window plays { $most } of these games at most. For more, use the command playgraph tournament.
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
forbidden-copy = It is a copy of “{ $name }”, which the house rules forbid.
would-forfeit = It would forfeit after { $moves }. { $cause }
about-entrant = { $name }: { $message }
verbatim = { $words }
identical = These play exactly alike: { $names }.
lead-clear = { $first } is ahead of { $second } by more than chance can explain.
lead-unclear = These games cannot tell { $first } and { $second } apart: the gap between them is within chance.
lead-level = { $first } and { $second } are level, and no chance was involved. Random opening moves may tell them apart.
circle = { $a } beats { $b }, { $b } beats { $c }, and { $c } beats { $a }
circle-clear = { $circle }. So who is best depends on the opponent.
circle-unclear = { $circle }. At least one of these results is within chance.
progress-two-games = “{ $name }” is not a tournament in { $game }. Progress compares tournaments in one game.
progress-no-teams = Only engines and bundled strategies took part, so there is no team to follow.
results-in-use = Another tournament is being written to this folder right now.
results-damaged = These saved results are damaged: { $detail }
no-saved-results = There are no saved results here. “tournament --out” and the window write them.
workshop-made = The house rules forbid search and the strongest bundled strategies.
workshop-exists = This file is there already, so nothing was changed.
only-the-best = This shows the best { $shown } of { $all } players.
only-last-pairings = These are the last { $shown } of { $all } pairings. results.json has them all.
ratings-about = The rating is on the Elo scale: 1500 is this field’s average, and 200 more means about three points in four.
pairings-about = The share is that of the player named first, with its 95% interval. A pairing is exact if no chance was involved: every seed gives the same games.
share-exact = { $share } (exact)
cross-table = Cross table
cross-about = Each cell is the row’s share of the points against the column, in per cent. A draw counts half.
bracket = Bracket
bracket-about = The figures are the points in each pairing: 1 for a win, ½ for a draw.
bye = bye
by-lot = { $points } (lot)
course = Round by round
course-about = Each player’s place in the table after each round.
by-seat = By seat
seats-about = The side that starts took { $share } of the points.
column-starting = Starting: won – drawn – lost
column-following = Second: won – drawn – lost
column-share = Share
column-rating = Rating
column-ending = How the games ended
endings = Endings
ending-first = The side that started won
ending-second = The second side won
ending-drawn = Drawn
ending-forfeit = Among the wins: the loser forfeited
lengths-about = How many games lasted how long.
lengths-axis = Moves
progress = Progress
replays = Replays
replays-all = Every distinct game is here.
replays-sample = This is a sample of { $shown } of the { $all } distinct games: the first of each pairing, beginning with the best placed. games.jsonl has them all.
replays-about = The figures are the scores of the side that has just moved.
replays-lack-scores = Scores that take a long search are left out; the window shows them.
game-numbered = Game { $number }
starts = { $name } starts
and-more = and { $count } more
top-match = The top match
group-hand-ins = Handed in
listed-in = From { $file }
who-plays = Who plays?
drop-hint = You can also drop a folder of hand-ins, a tournament file or saved results on this window.
to-setup = Set-up
to-results = Latest results
open-report = Report to print
start-show = Show on the projector
opening-results = The results are being opened …
writing-report = The report is being written …
preparing-show = The show is being prepared …
measuring-progress = Every team meets the reference opponents …
still-busy = Wait for the work that is running, or cancel it.
results-not-saved = The results could not all be saved. { $cause }
no-browser = The report is saved, but no browser could be started for it.
earlier = Earlier tournaments
no-earlier = Every tournament is kept here, with a copy of each player.
earlier-about = { $system }, { $players } players · { $folder }
earlier-tick = Compare { $folder }
earlier-hint = Tick two or more to see how each team has grown.
show-progress = Show progress
save-entrant-first = Save “{ $name }” first: a tournament file names its players by their files.
save-tournament = Save the tournament
kind-results = Saved results
kind-tournament = Tournament file
shown-as-played = This is a copy of the strategy as it played.
house-rules = House rules
change = Change
rules-none = Everything is allowed.
rules-forbid = Forbidden: { $names }.
rules-steps = At most { $steps } steps a move.
rules-of-folder = For the whole folder
rules-of-tournament = For this tournament
rules-of-folder-about = They hold for everyone who builds here, and for the hand-ins. They are kept in { $file }.
rules-of-tournament-about = They come on top of the folder’s, and are saved with the tournament.
rules-usual = Usual for a workshop
rules-apply = Apply
forbid-kinds = Forbid these kinds and strategies
forbid-blocks = Forbid these blocks
forbid-search = Looking ahead
forbid-scripts = Scripted blocks
max-steps = The most steps for one move. A strategy that needs more loses the game.
no-limit = as usual
show-leave = Leave
show-back = Back
show-skip = Skip ahead
show-next = Next
show-play = Play
show-pause = Pause
show-keys = Space: go on · Arrows: one step · Enter: skip ahead
play-the-rest = Play the rest
move-made = Move { $ply }: { $made }
column-change = Change
run-as-show = Start as a show
run-as-show-about = For the projector: the rounds are revealed one at a time, and the winner last.
no-solver = { $game } is too large to solve, so it has no perfect player.
about-perfect = Never makes a mistake. After a random opening it may think for a long time.
not-a-book = This is not a line of an opening book.
book-built = The book holds { $positions } positions.
chance-differs = This strategy uses chance, so its scores here differ from those in the game.
export-in-the-way = This file holds something else. Choose another name, or add --overwrite.
number-split = “{ $digits }” is no player. In a list, a comma begins the next player, so write numbers without one, as in mcts:1000.
results-not-tournament = These are saved results. Open them with “playgraph FOLDER”.
final-clear = { $first } beat { $second } in the final by more than chance. A knockout does not show who is second best.
final-unclear = { $first } won, but the final was too short or too close to show that it is stronger than { $second }.
ratings-margin = ± gives the 95% interval.
ratings-in-knockout = In a knockout it is only a rough guide, and flatters the winners.
searching = Solving: { $millions } million positions so far …
compare-better = { $a } is better than { $b }.
compare-worse = { $a } is worse than { $b }.
compare-undecided = These games cannot tell { $a } and { $b } apart.
compare-figures = { $name } won { $won }, drew { $drawn } and lost { $lost }: { $share }. { $distinct } of the games were distinct. Random moves at the start: { $opening }.
share-between = { $share } of the points (95% interval: { $low } to { $high })
share-without-chance = { $share } of the points, with no chance involved
proof-never = It never loses. That is proved: all { $positions } positions that it can reach were tried.
proof-shortest = It can lose in { $plies } moves, counting both sides. No lost game is shorter.
proof-loses = It can lose in { $plies } moves, counting both sides. There may be a shorter way.
proof-forfeit = It can lose: at move { $ply } it finds nothing to play, and forfeits.
proof-unknown = Unknown. It loses no game of up to { $plies } moves, and there are too many longer ones to try them all.
proof-chance = Unknown. No lost game was found, but it uses chance, so nothing can be proved.
mistake-missed-win = missed a win
mistake-no-block = did not block
mistake-cell-above = gave them the cell above
mistake-double-threat = allowed a double threat
mistake-deeper = a deeper mistake
slip = Played: { $played }. Better: { $better }.
review-flawless = Neither side made a mistake.
review-foregone = The winner ({ $name }) could force the win from the start, and never let it slip.
review-turned = Move { $ply } decided the game ({ $name }, { $played }): { $kind }. { $better } would have kept { $result }.
review-draw = a draw
review-win = the win
review-retry = Play on from there
turning-point = The turning point
the-opponent = the opponent
grade-summary = right, in { $positions } positions where the choice matters. Guessing gets { $chance }.
grade-failures = In { $count } positions it gave no move: { $cause }
grade-example = For example, after { $moves }. { $slip }
grade-remedies = Blocks that help:
grade-about = Your strategy chooses in test positions, and a perfect player marks each answer. You see what kinds of mistake it makes.
grade-run = Grade my strategy
worth-no-choice = changed no move
worth-never-ran = never ran
worth-tag = worth { $gain }
worth-about = Each block that gives points is switched off in turn, and the strategy plays the same games again.
worth-run = Measure each block
worth-nothing = No block can be switched off and still leave a strategy.
no-knobs = This strategy has no knobs. Add one under “knobs”, and use it as $name.
tune-nothing = No other values did better. Yours are good, as far as these games show.
tune-run = Find better values
tune-take = Use these values
sweep-run = Chart
knob-change = { $name }: from { $before } to { $after }
knob-now = now
knob-make = Make this a knob
knob-remove = Make it a plain number again
knob-value = Value
knob-from = From
knob-to = To
knobs-about = A knob is a number that the computer may turn, to see which value plays best.
knobs-none = There are none yet. Click a block with a number, and then the button beside that number.
change-added = Added: { $block }
change-removed = Removed: { $block }
change-off = Switched off: { $block }
change-on = Switched on: { $block }
change-wires = Changed the wires
history = Your edits. Click one to go back to it.
history-start = At the start
lab-title = How good is it?
lab-close = Back to the position
lab-strength = Strength
lab-ladder = Ladder
lab-versions = Versions
lab-beat = Beat it
lab-grade = Grade
lab-worth = Worth
lab-knobs = Knobs
strength-sharpening = The figures are still sharpening: { $share } of the games are played.
strength-hint = A change is green or red if it is more than chance.
versions-about = Keep a version before you try an idea. Then see whether the idea was better.
version-keep = Keep
version-compare = Compare
version-restore = Go back to this version
versions-play = Tournament of all versions
compare-with-ladder = Or compare with
beat-about = The computer tries every reply to every move that your strategy might make, until it finds a way to win.
beat-first = When it starts
beat-second = When it is second
beat-look = Why did it play that?
beat-look-last = Look at its last move
about-champion = Knows which rows win the endgame
advise-best = The best move: { $best }
knob-unused = No block uses the knob “{ $name }”.
knob-beyond-value = Past the value
game-not-over = This game is not over yet.
review-plain = Easy to see: move { $ply } ({ $played }), { $kind }.
quick-opponents = These games leave out the opponents that look ahead, so the figures differ from the meter’s.
change-many = Many changes at once
game-price-war = Price war
game-prisoners-dilemma = Prisoner’s dilemma
game-connect-four-about = Drop tokens, and be the first with four in a row.
game-tic-tac-toe-about = Three in a row, on nine squares.
game-price-war-about = Two firms set their prices at once, round after round.
game-prisoners-dilemma-about = Cooperate or defect, again and again.
game-in-scenario = { $game }: { $scenario }
choose-game = Which game?
move-in-price-war = Price { $name }
category-decide = Decide
category-market = Look at the rounds so far
word-is = Is
word-above = above
word-at-least = at least
word-equal = equal to
word-at-most = at most
word-below = below
word-whose = Whose
word-mine = mine
word-rivals = the rival’s
block-needs-open-game = { $block } cannot be used in { $game }: both players choose at once, so there is no move to imagine or search ahead from.
reference-refused = Refused in: { $names }
no-perfect-play = In { $game } both choose at once, and the best choice depends on the rival. So there is no perfect play to follow or to measure against. Compare profits instead.
no-proof-in-business = In { $game } a lost duel is no mistake: a firm that never loses one often earns least. So no losing game is searched for. Compare profits instead.
no-scenarios = { $game } has no scenarios. They are for price-war and prisoners-dilemma.
what-if-needs-business = { $game } has no market to vary. This works for price-war and prisoners-dilemma.
unknown-scenario = There is no bundled scenario “{ $name }”.
not-between = { $value } is not between { $least } and { $most }.
scenario = Scenario
scenario-item = “{ $item }” should be a setting such as cost=2.5, with a decimal point.
scenario-prices = The highest price must be above the lowest, with at most { $most } whole prices in all.
scenario-rounds = The most rounds cannot be fewer than the { $fewest } that are always played.
scenario-shock-when = A shock to demand or cost needs the round in which it comes.
scenario-shock-late = The shock would come after the last round, which is { $most }.
scenario-named-standard = Standard
scenario-named-standard-about = Nothing is left to chance, and everyone knows the last round.
scenario-named-own = Own scenario
scenario-named-own-about = { $changes }
scenario-named-strong-brands = Strong brands
scenario-named-strong-brands-about = Customers are loyal, and care little about the rival’s price.
scenario-named-recession = Recession
scenario-named-recession-about = Fixed costs are high, cash is short, and demand is about to fall. Firms can go bust.
scenario-named-cost-shock = Cost shock
scenario-named-cost-shock-about = Costs will double, customers switch slowly, and nobody knows the last round.
scenario-named-misunderstandings = Misunderstandings
scenario-named-misunderstandings-about = One choice in twenty comes out wrong, and nobody knows the last round.
scenario-named-temptation = Temptation
scenario-named-temptation-about = Defecting alone brings 9 in place of 5.
dials-prices = Prices
dials-customers = Customers
dials-rounds = Rounds
dials-shock = Shock
dials-cash = Money
dials-payoffs = Payoffs
dial-same = the same
dial-fixed = known end
dial-never = no shock
dial-unlimited = unlimited
dial-lowest-price = Lowest price
dial-lowest-price-help = Firms choose among the whole numbers from the lowest price to the highest.
dial-highest-price = Highest price
dial-highest-price-help = There can be up to 21 prices.
dial-cost = Cost of a sale
dial-cost-help = What each sale costs the firm.
dial-second-cost = Second firm’s cost
dial-second-cost-help = Leave it empty if both have the same cost. In a tournament, everyone plays as both firms.
dial-demand = Demand
dial-demand-help = What a firm would sell if both prices were 0.
dial-price-effect = Lost if my price +1
dial-price-effect-help = The sales that I lose when I raise my price by 1.
dial-rival-effect = Won if the rival’s +1
dial-rival-effect-help = The sales that I gain when the rival raises their price by 1.
dial-noise = Noise, ± %
dial-noise-help = Each round, demand is up to this much higher or lower, for both firms alike.
dial-loyalty = Loyalty, %
dial-loyalty-help = This share of a firm’s sales follows last round’s, and only the rest follows today’s prices.
dial-shock-round = Shock in round
dial-shock-round-help = The shock comes unannounced in this round, and lasts to the end.
dial-shock-demand = Shock to demand, %
dial-shock-demand-help = With -20, demand is a fifth lower from then on.
dial-shock-cost = Shock to cost
dial-shock-cost-help = It is added to the cost of each sale. A negative number lowers it.
dial-cash = Starting cash
dial-cash-help = A firm whose cash falls below 0 is bust, and the other has the market to itself. If this is empty, nobody goes bust.
dial-fixed-cost = Fixed cost a round
dial-fixed-cost-help = It is due every round, whatever the firm sells.
dial-both-cooperate = Both cooperate
dial-both-cooperate-help = What each gets then.
dial-lone-defector = Only I defect
dial-lone-defector-help = What I get then.
dial-lone-cooperator = Only I cooperate
dial-lone-cooperator-help = What I get then.
dial-both-defect = Both defect
dial-both-defect-help = What each gets then.
dial-rounds = Rounds
dial-rounds-help = So many rounds are always played.
dial-most-rounds = Most rounds
dial-most-rounds-help = Makes the end uncertain: every length between the two numbers is as likely, and no strategy can tell which it will be.
dial-mistakes = Mistakes, %
dial-mistakes-help = So often, a choice comes out one step off. The rival sees only what came out.
market-after = After { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }
market-round-of = Round { $round } of { $rounds }
market-price = Price
market-sales = Sales
market-profit = Profit
market-so-far = Profit so far
market-choices = Choices (a bar is a defection)
market-shock = shock
market-bust = bust
market-if-stays = { $profit } if the rival stays
market-how = Both choose at once, and neither sees the other’s choice until the round is over. Earn as much as you can.
yardstick-equilibrium = equilibrium
yardstick-common = best for both
at-price = price { $price }
at-cooperation = cooperation
at-defection = defection
equilibrium-is = At the equilibrium ({ $choices }) neither gains by changing alone, and each earns { $profit } a game.
equilibrium-none = This market has no equilibrium: at any pair of choices, one side would rather change.
common-is = At the best common choice ({ $choices }) each earns { $profit }.
debrief = What was possible
your-choice = Your choice
both-choose = Both choose at once
rival-has-chosen = Second firm’s choice
firm-first = First firm
firm-second = Second firm
lab-rivals = Rivals
business-rules = Everyone meets everyone. The profit per game decides the table, whoever wins the duels.
business-knockout-rules = Pairings are drawn by lot. Whoever earns more in one goes on.
business-workshop-made = Hand-ins go into hand-ins. Open the folder in the window to set the scenario.
column-profit = Profit per game
column-duels-won = Duels won
column-duel-rank = Rank by duels
column-bust = Went bust
column-setting = Setting
profits-about = A duel is won by earning more than the rival in that game.
profit-lead-exact = { $first } earns more than { $second }. No chance was involved, but other rivals or another market may change that.
profit-lead-level = { $first } and { $second } earn exactly the same.
duels-not-profit = Nobody wins more duels than { $name }, yet it is only number { $rank } of { $all } by profit.
cross-profit-about = Each cell is the row’s profit per game against the column: green above the field’s median, red below it, and bold where the row earns more than the column.
bracket-profit-about = The figures are the profits per game in each pairing.
pairings-profit-about = The profits are in the order of the names.
duel-earns-more = Against each other, { $a } earns more than { $b }.
duel-earns-less = Against each other, { $a } earns less than { $b }.
duel-earns-alike = Against each other, { $a } and { $b } earn alike, as far as these games show.
duel-figures = Profit per game: { $own } against { $other }, a gap of { $gap } ± { $margin }, in { $games } games.
duel-field = A tournament goes by profit against everyone. Against the bundled strategies, { $a } compared with { $b }: { $lead } a game.
what-if = Would it still win?
what-if-running = The field meets again in other markets …
what-if-winner = { $name }, the best in the market as set, comes first in { $firsts } of { $cases } cases ({ $shared } of them shared). Its worst rank is { $worst }.
what-if-steadiest = The steadiest is { $name }, whose worst rank is { $worst }.
what-if-about = Each circle is a rank by profit, and the band behind it its 95% interval. In each case everyone meets everyone { $games } times, whatever the tournament’s own system, so even the first row can differ from its table. Only the named setting changes, unless a whole scenario is named. Tough rivals are the half against whom the others earn least; “mostly” means { $times } times as often. For “any mix”, the interval also covers how often each rival is met.
case-group-scenario = Market
case-group-noise = Noise
case-group-horizon = Length
case-group-rivals = Rivals
case-as-set = As set
case-less-demand = A fifth less demand
case-noise = Demand ± { $percent }%
case-mistakes = { $percent }% mistakes
case-rounds = { $rounds ->
        [one] One round
       *[other] { $rounds } rounds
    }
case-uncertain = { $fewest } to { $most } rounds
case-tough = Mostly tough
case-gentle = Mostly gentle
case-any-mix = Any mix
about-matcher = Asks what the rival asked
about-cost-plus = Adds a fixed mark-up to its cost
about-premium = Always asks a high price
about-undercutter = Goes one below the rival
about-best-reply = Earns most if the rival stays
about-forgiving-punisher = Hits back, then offers peace
about-never-forgiving-punisher = Hits back to the end
about-tit-for-tat = Does what the rival did
about-always-cooperate = Never defects
about-always-defect = Never cooperates
about-alternator = Cooperates and defects in turn
about-grudger = Never forgives a defection
about-tit-for-two-tats = Hits back after two defections
about-win-stay-lose-shift = Switches after a bad round
move-in-prisoners-dilemma = { $name ->
       *[c] Cooperate
        [d] Defect
    }
payoffs-about = { $firm ->
        [0] My profit in one round
       *[other] The profit of firm { $firm } in one round
    }{ $round ->
        [1] { "" }
       *[other] , after the shock in round { $round }
    }, with noise and loyalty left aside.
worth-unit = Each figure is how { $unit ->
       *[share] many points in 100
        [profit] much profit per game
    } the strategy gains from that block, in { $games } games. Below 0, it does better without.
tune-confirmed = These values are better: { $gain } { $unit ->
       *[share] points in 100
        [profit] profit per game
    }, in { $games } fresh games.
tune-unconfirmed = Other values looked better, but { $games } fresh games did not confirm it: { $gain } { $unit ->
       *[share] points in 100
        [profit] profit per game
    }.
sweep-axis = { $unit ->
       *[share] Share of the points
        [profit] Profit per game
    }, by { $name }
strength-about = { $unit ->
       *[share] of the points against the ladder
        [profit] profit per game against the bundled rivals
    } ({ $margin }), in { $games }
progress-about = Each team’s { $unit ->
       *[share] share of the points
        [profit] profit per game in the latest scenario
    }, with its 95% interval, in { $games } games against each of: { $opponents }. Opponents and openings never change, so only the team’s own work shows.
podium-points = { $unit ->
       *[share] Points
        [profit] Profit
    }: { $points }
scenario-settings = Show the settings
scenario-payoffs = Show the profit table
class-server = Class server
server-on = Server
server-stop = Stop the server
server-keep = Keep it running
server-failed = The server cannot start: { $detail }
server-running = A class server is already running in this folder.
server-trouble = Nothing was changed, because of a problem on the leader’s computer. { $cause }
server-lost-work = The server could not finish this. Try again.
server-unreachable = Nothing answers at { $address }. Check the address, and ask whether the server is open to the room.
not-a-class = What answers at { $address } is no playgraph class.
address-unreadable = Type the address as the leader shows it, such as 192.168.1.20:7650.
port-unavailable = Port { $port } cannot be used: { $detail }
class-damaged = The class’s list is damaged ({ $detail }). Move this file away to begin a new class; the hand-ins stay.
class-address = Address
class-code = Join code
class-follow = Switch the class to { $game }
other-addresses = Or: { $addresses }
qr-code = QR code for joining
reach = Who can connect
reach-computer = This computer
reach-room = The room
only-this-computer = So far, only this computer can connect.
plain-http = Anyone on this network can reach the server, and the traffic is not encrypted. Use it in a room that you trust.
no-room-address = This computer is in no network, so nobody else can connect.
serve-room-hint = Only this computer can connect. With --room, the others can too.
serve-running = Keep the leader’s link to yourself. Ctrl + C stops the server, and nothing is lost.
leader-page = Leader’s page
projector-page = Projector page
copy-leader-link = Copy the leader’s link
link-copied = The link is on the clipboard.
link-copied-instead = No browser could be started. The link is on the clipboard.
head-count = { $teams ->
        [one] One team
       *[other] { $teams } teams
    }, { $entries } handed in
join = Join
join-title = Join the class
join-about = The leader shows the address and the code. With no class server, use “Export for hand-in” under “More”.
join-and-hand-in = Join and hand in
team-name = Team name
team-name-about = Everyone will see the name. If the code is for a team that exists already, you need none.
team-name-needed = Your team needs a name.
team-name-long = A team’s name can have { $limit } letters at most.
team-name-taken = There is a team “{ $name }” already. If it is yours, get a code from its page or from the leader.
team-titled = Team { $name }
team-page = Open our page
team-removed = (removed)
other-team = Another team or class
no-such-team = This team is no longer in the class.
no-such-page = There is no such page.
wrong-code = That is not the join code.
signed-out = This computer is not signed in to the class. Join it, or ask the leader to let your team back in.
class-full = The class is full, with { $limit } teams.
leader-only = That is not yours to do.
teams-only = Only a team can hand in.
leader-code-waiting = The leader has made a code for your team. Use that one.
graph-hidden = Other teams’ graphs stay secret until the leader reveals them.
foreign-host = Use the address with numbers that the leader shows.
foreign-origin = Only the class’s own pages may ask this.
request-unreadable = The server cannot read this request.
too-many-guesses = There were too many wrong tries from this computer. Wait { $seconds } s.
too-many-joins = Too many teams have joined from this computer. Wait { $seconds } s.
too-many-uploads = That was a lot at once. Wait { $seconds } s.
too-many-requests = Your team’s pages ask too fast. Wait { $seconds } s.
too-many-versions = A team can hand in { $limit } versions at most.
too-many-pages = A team can have { $limit } pages open at most. Close one.
too-many-connections = The class server has too many connections. Close a few of its pages, and try again.
too-much-thinking = Your team has used up its share of the server’s thinking time. Wait { $seconds } s.
upload-too-large = The server takes { $kilobytes } KB at most.
upload-too-slow = The file took too long to arrive. Try again.
hand-in-now = Hand in
handing-in = Sending …
handed-in = Version { $version } of { $name } is handed in.
hand-in-unsound = This was not handed in. Any earlier version still counts.
hand-ins-are-closed = Hand-ins are closed.
at-line = Line { $line }: { $message }
in-field = { $field }: { $cause }
entry-is = Version { $version } is your entry
entry-none = Nothing handed in yet
choose-file = Choose a strategy file, or drop it here
choose-file-about = If it uses other files, make it with “Export for hand-in” under “More”.
version-numbered = Version { $number }
download = Download
show-graph = Show the graph
all-graphs = Everyone’s graphs
add-device = Add a phone or computer
leave-class = Sign out
leave-class-question = Sign this browser out? To come back, you need a code from your team or the leader.
return-code-about = This code lets one phone or computer in as { $name }, within { $minutes } minutes. It also works in the editor.
return-code-replaces = Using it signs the team’s other devices out.
opponent = Play against
opponent-gone = This opponent is no longer there. Choose another.
move-not-possible = That move is not possible here.
scores-of = The scores that { $name } gave before its last move.
next-game = Next game
no-tournament-yet = No tournament has been started yet.
tournament-running = A tournament is running. Stop it first, or wait for its end.
stop-tournament = Stop the tournament
needs-script = This page needs JavaScript.
needs-leader-link = This page opens only through the leader’s secret link, which the server shows as it starts.
needs-projector-link = Open this page from the leader’s page.
reconnecting = The server does not answer. Trying again …
not-sent = The server did not answer, so this may not have arrived. Try again.
field-system = System
close-hand-ins = Close hand-ins
open-hand-ins = Open hand-ins
reveal-graphs = Reveal the graphs
hide-graphs = Hide the graphs
new-code = New join code
class-steps-about = A strategy that needs more for one move forfeits that game, so that none can hold up the class. House rules may set less.
rename = Rename
let-back-in = Let back in
remove-team = Remove
remove-team-question = Remove { $name } and its entry from the class?
delete-class = Delete the class’s data
delete-class-about = Teams, hand-ins, versions and this server’s results are kept in the workshop’s folder until you delete them.
delete-class-question = Delete all teams, their hand-ins and versions, and the tournaments run here? This cannot be undone.
class-state = { $closed ->
        [0] Teams can hand in.
       *[1] Hand-ins are closed.
    } { $revealed ->
        [0] Each sees only its own graph.
       *[1] Everyone sees all graphs.
    }
class-steps = Most steps for a move
market-cash = Cash
scenario-other-prices = The bundled firms are made for prices from 2 to 8, and may be poor rivals here.
scenario-for-folder = Apply for the folder
scenario-for-folder-about = It is saved, and everyone who opens this folder from now on starts in it.
then-after-shock = { $before }, and { $after } after the shock
ends-in-ruin = { $words } It ends in bankruptcy.
no-opening-with-ruin = Where firms can go bust there are no random moves, so this must be 0.
payoffs-rival = The rival’s choice
payoffs-mine = My choice
try-again = Try again
limit-set = The limit is set.
mend-files-first = A file in the workshop’s folder has a mistake. Mend it, and start again.

# Dots and boxes

game-dots-and-boxes = Dots and boxes
game-dots-and-boxes-about = Draw lines, close boxes, and give no long chain away.
move-in-dots-and-boxes = Line { $name }
bad-board-size = “{ $size }” is no size of a board. Write rows x columns, from 1x1 to 5x5.
about-grabber = Closes a box when it can, and otherwise draws any line.
about-keeper = Takes every box, and gives away as few as it can.
about-chain-master = Counts the long chains, and gives up two boxes to get the next one.
about-net = Judges { $simulations } positions with a trained net before each move
no-net = There is no trained net for { $game }. Use mcts:N.
net-needs-usual-board = The net knows only the board of 5x5 boxes. Use mcts:N.
net-damaged = This is not a net that “learn net” has written ({ $detail }).
no-exam = There are no test positions for { $game }. Ask where the coach disagrees.
remark-closes = It closes { $closed ->
        [one] a box
       *[other] two boxes
    }.
remark-run = It closes { $closed ->
        [one] a box
       *[other] two boxes
    }, and you can close { $run } in a row.
remark-safe = It gives no box away.
remark-gives = It lets your opponent close { $given ->
        [one] 1 box
       *[other] { $given } boxes in a row
    }.
remark-gives-least = It gives away { $given ->
        [one] 1 box
       *[other] { $given } boxes
    }, and no line gives fewer.
remark-gives-more = It gives away { $given } boxes, where another line gives only { $least }.
remark-leaves = You could close { $run ->
        [one] 1 box
       *[other] { $run } boxes
    }. After this line, your opponent can close { $given }.
remark-sacrifice = It gives away { $given ->
        [one] 1 box
       *[other] { $given } boxes
    }, where another line gives { $least }: a sacrifice that is meant to pay later.
remark-double-deal = A double-deal: it leaves the last { $given } boxes, so that your opponent has to draw the next line.
remark-greedy = It closes a box, but ends your chance to leave the last { $left } and pass the turn.

# The coach

remark-wins = It wins at once.
remark-misses-win = Another move would win at once.
remark-leaves-threat = Your opponent is about to win, and this does not stop it.
remark-lets-win = It lets your opponent win with the next move.
remark-double-threat = A double threat: you can then win in two places, and your opponent cannot stop both.
remark-blocks = It blocks your opponent, who was about to win.
remark-allows-double-threat = It lets your opponent set up a double threat.
remark-threat = It threatens to win with your next move.
outlook-untried = The coach has not tried it.
outlook-guess = The coach guesses your chances at { $chances }.
outlook-proven = With best play on both sides, { $result ->
       *[win] you win.
        [draw] it is a draw.
        [loss] you lose.
    }
tip-recommended = Recommended: { $named }
tip-avoided = Avoid: { $named }
see-why = See why
counsel-exact = The coach has worked this position out to the end.
counsel-by-net = The guesses come from { $simulations } positions that a trained net has judged. A draw counts half.
counsel-by-playouts = The guesses come from { $simulations ->
        [one] 1 simulated game
       *[other] { $simulations } simulated games
    }. A draw counts half.
net-loss = Loss
net-games = Games learned
net-trained = Over { $games } games, the loss went from { $first } to { $last }. The new player is net:1000:{ $file }
other-net-here = This net is from another training. Choose another folder, or pass --overwrite.
not-a-saved-game = This line is no saved game ({ $detail }).
no-games-to-learn = It holds no finished game of dots and boxes on 5x5.
board-size = How many boxes?
board-size-about = Rows × columns. Up to 3 × 3 there is a perfect player. The net knows only 5 × 5.
tab-game = Game
tab-advice = Advice
tab-tree = Search tree
levels = Play the computer, from easy to hard
moves-count = Moves: { $count }
play-on-from-here = Play on from here
coach-thinking = The coach is thinking …
coach-waiting = The coach waits until a person is to move, or the game is paused.
coach-game-over = The game is over. Go back with the arrow keys, and the coach looks at an earlier position.
line-start = Where you are now
line-mine = If you play: { $named }
line-theirs = Your opponent: { $named }
line-progress = Move { $shown } of { $all }
line-close = Back to the game

# The search tree

tree-whole = Whole search
tree-slow = Slow motion
tree-hint = Click a position to open it. The bar is the share of wins for whoever moved there.
tree-most-children = Most moves that a click shows
tree-depth = Levels that a click opens
tree-root = to move
tree-root-about = The position now
tree-recommended = Recommended
tree-proven = Sure: { $result }
tree-final = The game is over.
tree-alike = { $count } alike
tree-visits = { $count ->
        [one] 1 visit
       *[other] { $count } visits
    }
tree-visits-of = Visits: { $count } of { $all }
tree-played = { $name }: { $named }
tree-same-as = Mirrored: { $moves }
tree-score = Score: { $score }
tree-children = Next moves shown: { $shown } of { $count }
tree-at-random = Random moves
paths-ending = Find games that end with
paths-which = Which of their paths?
paths-all = All
paths-fastest = Fastest
paths-most-visited = Most visited
paths-best-share = Best share
paths-best-for = Or follow the best share of wins for
paths-none = The search has not reached such an end. Try a later position.
paths-one = One path, of { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }.
paths-several = Paths: { $count }. Shown, from the most visited on: { $shown }.
slow-step = Next step
slow-run = Run
slow-number = Simulation { $number }
stage-select = Select
stage-expand = Expand
stage-simulate = Simulate
stage-back-up = Back up
stage-select-root = The search starts at the position now. A move here has not been tried yet, so it stays.
stage-select-about = The search walks down. It prefers moves that have won often, and moves that it has seldom tried.
stage-expand-about = It adds a move that it has not tried yet.
stage-expand-nothing = The result here is certain, so there is nothing to add.
stage-simulate-about = From there it plays { $moves ->
        [one] 1 random move
       *[other] { $moves } random moves
    } to the end. { $result }.
stage-simulate-known = No random game is needed. { $result }.
stage-back-up-about = Every position on the way counts one more visit, with this result: { $result }.
line-end = { $played }. { $result ->
       *[win] You win.
        [draw] A draw.
        [loss] You lose.
    }
lab-coach = Coach
disagree-about = Your strategy plays some games, and the coach looks at its moves.
disagree-run = Where does the coach disagree?
disagree-summary = The coach clearly prefers another move in { $count } of { $positions } positions. The costliest come first.
disagree-played = Your strategy: { $named }
disagree-better = The coach: { $named }

# The learning study

study = Learning study
study-about = Everyone plays games without advice, then with the coach, then without again. Results and times are kept under pseudonyms.
phase-before = Before
phase-advised = With advice
phase-after = After
study-level = Level { $number } ({ $name })
study-begin = Begin the study
study-end = End the study
study-end-question = End the study? Unfinished games are not counted, and nobody can go on.
study-running = A study is open already. End it first.
study-with = Study: game { $number } of { $all }, with the coach’s advice.
study-without = Study: game { $number } of { $all }, without advice.
study-thanks = You have played all games of the study. Thank you!
no-advice-now = In this part of the study there is no advice.
study-findings = Before and after
study-download = Download as CSV
study-progress = Against { $opponent }. Begun: { $begun }. Finished: { $finished }. The figures are of those who have finished.
study-score = Mean score
study-seconds = Seconds a move

# Machines that learn

game-lose-tic-tac-toe = Lose tic-tac-toe
game-lose-tic-tac-toe-about = Whoever gets three in a row loses.
move-in-lose-tic-tac-toe = Square { $name }
game-achi = Achi
game-achi-about = Place four markers, then move them, until three are in a row.
move-in-achi = Point { $name }
about-hoyle = Seventeen Advisors, before it has learned anything
remark-loses = It loses at once.
category-learned = Advisors and experience
word-decided = decided
knowledge-width = Each entry of “{ $table }” needs { $count } whole numbers.
file-in-the-way = This file exists already. Choose another name, or pass --overwrite.
lab-cards = Rule cards
rule-card-1 = Make three in a row
rule-card-2 = Block their row
rule-card-3 = Opposite my last corner
rule-card-4 = Opposite their last corner
rule-card-5 = Any free square
rule-card-6 = Any corner
rule-card-7 = The centre
rule-card-8 = Any edge
rule-card-9 = Edge, if they hold opposite corners
rule-card-10 = Corner beside my last corner
my-deck = My deck
deck-turn = Turn { $turn }
deck-about = In each turn, the first card that fits is played. If none fits, you lose.
bad-deck = “{ $word }” does not fit. A deck has five turns, set apart by /, with cards from 1 to 10.
not-a-deck = This strategy is not a deck of rule cards, or it has been rewired.
evolution-balance = Wins less losses
evolution-decks = Decks
evolution-generations = Generation
evolution-fresh = On fresh games, generation 1 gets { $first } points a game, and generation { $generation } gets { $last }.
evolution-died-out = No pair is left to breed, so the decks have died out.
evolution-best = The best deck: { $deck }
bags-need-nine = The bags learn only tic-tac-toe and lose-tic-tac-toe.
bags-so-far = Games: { $games }, of which lost: { $lost }. Bags: { $bags }. Slips taken out: { $removed }.
bags-safe = It cannot lose any more.
bags-can-lose = It can still lose.
bags-hopeless = A first bag is empty: in this seat, none of the slips is safe.
hoyle-needs-cells = Hoyle cannot learn { $game }. It learns games in which tokens are placed on a grid.
test-passed = Seven draws in a row, after { $contests } contests in all.
test-so-far = Contests: { $contests }. Draws in a row: { $draws } of 7.
test-knowledge = Learned so far: significant states { $states }, openings { $openings }, kinds of fork { $forks }, patterns { $patterns }.
advisor = Advisor
relevance = Relevance
significance = Significance
agreement-about = Relevance: how often an Advisor had a preference when the expert moved. Significance: how often the expert then agreed.

# The Lab

screen-lab = Lab
lab-tree = Game tree
lab-evolution = Evolution
lab-bags = Bags
lab-net = Neural net
open-in-build = Open in Build
play-against-it = Play against it
start-again = Start again
sparring-random = Random
sparring-watchful = Watchful
sparring-perfect = Perfect
print-cards = Print the cards
deck-pick = Click the cards for turn { $turn }, the most important first
deck-hint = On each card you are the cross, and a green dot shows where it plays. Choose a turn below. A click on a card in a pile takes it out.
deck-safe = Nobody can beat this deck.
deck-stuck = In turn { $turn }, no card fits this board.
deck-loses = It can lose like this.
result-win = win
result-draw = draw
result-loss = loss
game-tree-about = Every move leads to a new board, and each of those to more. Click a move to go down the tree.
game-tree-merge = Count mirror images once
game-tree-map = The map of best moves
game-tree-map-about = Each move says how the game ends for its player, if nobody makes a mistake after it.
game-tree-games = Games from here: { $count }. They end so:
game-tree-counting = Counting …
evolved-deck = Evolved deck
evolution-about = Decks of rule cards play tic-tac-toe. Those that do not lose have children, who get piles from both parents.
evolution-run = Run { $count }
evolution-classroom = Only two children for a pair
evolution-mutates = Mutation
evolution-keeps-best = The best deck lives on
evolution-fittest = This generation’s best deck
evolution-generation = Generation { $number }
evolution-play = Each deck plays one game as the cross. A win in 3, 4 or 5 moves gets 4, 3 or 2 points, and a draw 1.
evolution-sort = The decks are sorted by their points. Those with none have no children.
evolution-splice = Neighbours pair up. A die says after which turn their piles are swapped. Then the parents retire.
evolution-points = Deck { $number }: { $points ->
        [one] 1 point
       *[other] { $points } points
    }
evolution-parent = Deck { $number }
evolution-child = Child
evolution-die = The die shows { $die }
bags-about = The machine has a bag of slips for each board, and draws one to move. What does not fit, or loses the game, is taken out.
bags-practice = Practice games
bags-run = Until it is done
bags-hold = The slips are
bags-squares = Squares
bags-seat = The machine moves
bags-first = First
bags-second = Second
bags-in-turn = In turn
bags-reward = Reward slips that did not lose
bags-play = Play a game
bags-won = The machine wins
bags-beaten = You win, and the machine learns
bags-lost = The machine loses, and learns
bags-of-this-game = The bags of this game, as they are now
bags-drew-card = It drew card { $card }: { $name }.
bags-drew-square = It drew square { $square }.
bags-taken-out = That slip is taken out.
test-about = Hoyle knows only the rules, and asks 17 Advisors about each move. It learns from a perfect player, until it draws seven contests in a row.
test-about-person = Draw seven contests in a row against a perfect player. You have 25 contests.
test-taker = Who takes the test?
test-run = Take the test
test-one = One contest
test-next = Next contest
test-learns = It learns from its contests
test-contest = Contest { $number }, after move { $shown } of { $all }
test-resigned = Hoyle saw a sure loss, and resigned.
test-agreed = You agreed
agreement-about-person = Relevance: how often an Advisor had a preference when you moved. Beside it: how often you then did as it advised.
comments-about = Step through a contest to see their comments on each move, as they stand now: ! decides, × vetoes, and votes go from −10 to +10.
net-about = A net with 100 hidden units plays dots and boxes against itself, and learns to guess who will win. The coach’s own net was trained like this.
net-train = Train
net-ready = The net is trained. In dots and boxes, it is now among the engines in Play and Tournament.
net-loss-about = The loss says how far off its guesses are. It never reaches 0, because an open game can still go either way.
outlook-score = With best play on both sides, { $result ->
       *[win] you win by
        [draw] it ends
        [loss] you lose by
    } { $mine } to { $theirs }.
contrast-proven = With the recommended move, { $result ->
       *[win] you can win.
        [draw] you can draw.
        [loss] you lose too.
    }
contrast-score = With the recommended move, it is { $mine } to { $theirs }.
contrast-guess = For the recommended move, it guesses { $chances }.
remark-cannot-stop = Your opponent can win in two places. This blocks one, but you cannot stop both.
counsel-no-worse = No other move looks clearly worse. { $source }
the-computer = The computer

# Breakthrough and chess

game-breakthrough = Breakthrough
game-breakthrough-about = Get one piece through to the far side.
move-in-breakthrough = Move { $name }
game-chess = Chess
game-chess-about = Checkmate the king.
move-in-chess = Move { $name }
about-runner = Captures, and steps where it is safe
about-trader = Wins material, and avoids attacked squares
pick-up = Pick up the piece of { $named }

# Tutorials. A piece's name is always the subject, so that it needs no other case.

piece-token = a token
piece-mark = a mark
piece-marker = a marker
piece-line = a line
piece-box = a box
piece-box-many = boxes
piece-piece = a piece
piece-pawn = a pawn
piece-knight = a knight
piece-bishop = a bishop
piece-rook = a rook
piece-queen = a queen
piece-king = the king
how-to-play = How to play
how-to-play-game = How to play: { $game }
lessons-building = Building strategies
tutorial-needs-board = { $game } has no board, so it has no picture tutorial. A strategy for it can have a poster.
tutorial-learning = Playing random games to learn the rules …
tutorial-legend = Green arrows and rings show what is allowed. A faded piece is captured. A red cross is what is not allowed.
tutorial-coverage = Learned from { $games } random games. Kinds of move: { $kinds }. Kinds of ending: { $endings }. The last { $patience } games showed nothing new, but a still rarer rule could be missing.
chapter-start = The start
chapter-moves = Moves
chapter-captures = Captures
chapter-rare = Special moves
chapter-bans = Not allowed
chapter-wins = Winning and losing
chapter-draws = Draws
start-empty = The board is empty at the start.
start-with-pieces = The pieces start like this. The player at the bottom moves first.
turns-always = The players take turns. Here the first has moved, and the second answers.
turns-mostly = The players take turns, but some moves earn another. Here the second player answers.
list-comma = { $first }, { $second }
list-or = { $first } or { $second }
way-anywhere = any
way-straight = straight
way-forwards = forwards
way-backwards = backwards
way-sideways = sideways
way-diagonally = diagonally
way-diagonally-forwards = diagonally forwards
way-diagonally-backwards = diagonally backwards
slant-across = across
slant-upright = up and down
does-place = In your turn, { $piece } of yours is added.
does-place-at-first = In each of your first { $turns } turns, { $piece } of yours is added.
does-place-and-gain = If { $piece } completes { $count ->
        [one] { $one }
       *[other] { $count } { $many }
    }, { $count ->
        [one] it is
       *[other] they are
    } yours.
and-again = { $words } The same player then moves again.
does-one-step = { $piece } moves one step { $ways }.
does-slide = { $piece } moves { $ways }, as far as the way is free.
does-leap = { $piece } leaps { $long } steps one way and { $short } to the side, over anything in between.
does-go-anywhere = { $piece } on the board moves to any empty place.
does-capture = { $piece } captures { $ways }.
does-capture-alike = { $piece } captures as it moves.
does-from-row = From this row only, { $piece } may move { $steps } steps { $ways }.
does-promote = When { $piece } gets here, it is replaced by { $kinds }.
does-move-together = { $piece } moves { $steps } steps, and { $other } { $more }, in one move.
only-if-unmoved = { $words } Neither may have moved before.
does-pass = { $piece } captures in passing: it goes behind the piece that it takes.
only-at-once = { $words } That works only right after that piece’s move.
ban-occupied = { $piece } cannot go where there is one already.
ban-not-yet = { $piece } cannot go here yet, although the place is empty.
ban-jumping = A piece that moves along a line cannot jump.
ban-capturing = { $piece } cannot capture this way.
ban-moving = { $piece } goes this way only to capture.
ban-backwards = { $piece } never moves backwards.
ban-exposing = After your move, { $piece } must not be attacked. Here the ringed piece would attack.
end-row-wins = Whoever makes { $length } in a row, { $slant }, wins.
end-row-loses = Whoever makes { $length } in a row, { $slant }, loses.
end-far-side = Whoever reaches the far side wins.
end-no-pieces = Whoever captures the last of the other’s pieces wins.
end-trapped = If { $piece } is attacked and no move saves it, its player has lost.
end-most = When no move is left, the player with more { $many } wins.
end-unexplained = A game can also be won like this.
end-stuck = A draw: the player to move has no move, but { $piece } is not attacked.
end-repetition = A draw: the same position comes for the third time.
end-quiet = A draw: for { $moves } moves by both sides together, nothing was captured, nor did { $piece } move.
end-too-few = A draw: too few pieces are left for anyone to win.
end-as-many = A draw: both have as many { $many }.
end-full = A draw: the board is full.
try-shown = Try it: make the marked move.
try-any = Try any move that is allowed here.
try-right = That is the move.
try-allowed = That move is allowed.
try-next = Next
print-rules = Print the rules
print-puzzles = Print puzzles
printing = Making the pages …
poster = Poster to print
poster-about = The graph, and a position for each block that gives points
poster-graph = The graph
poster-decisions = Where each block decides
poster-decided = “{ $block }” decides for: { $with }. Without it, this could be played: { $without }.
poster-idle = In { $positions } positions from its games, these never decided alone: { $blocks }
puzzles-of = Puzzles: { $game }
puzzles-intro = The sign under each board shows whose move it is. Each puzzle has exactly one answer.
puzzles-none = This game has no such puzzles.
puzzle-one = Win in one
puzzle-two = Win in two
puzzle-stop = Stop the threat
puzzle-your-move = Your move:
puzzle-answers = Answers
deck-first = First choice
deck-else = Choice { $place }
deck-take-edited = Lay out the deck in Build
test-take-edited = Test the one in Build
test-unpassable = In this game a perfect first player always wins, so nobody can pass. Watch what it learns.
evolution-die-idle = The die shows { $die }, so nothing is swapped
evolution-key = A deck’s numbers are its rule cards, with one pile for each turn. A game that stops early is lost, because no card fitted.
file-named-twice = This name is given for two files. Give each its own.
try-other = That is allowed too, but it is not the marked move.
tutorial-legend-placing = Green arrows and rings show what is allowed. A faded piece is being put down. A red sign shows what is not allowed.
tutorial-one-game = The tutorial is for the game that you name first. Leave out --game.
tutorial-unknown = This is neither a game nor a strategy. { $game } { $strategy }
