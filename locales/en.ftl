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
system-league-rules = Everyone meets everyone. A win gives 3 points, a draw 1.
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
