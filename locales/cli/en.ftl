## The command line

advise-best = The best move: { $best }
bags-need-nine = The bags learn only tic-tac-toe and lose-tic-tac-toe.
best = best
book-built = The book holds { $positions } positions.
built-without-window = This build has none.
check-failed = { $file }: { $count ->
    [one] 1 error
   *[other] { $count } errors
  }
check-games = { $file }: It works in { $games }. It cannot play { $others }. { $cause }
check-passed = { $file }: ok
check-warned = { $file }: no errors, but { $count ->
    [one] 1 warning
   *[other] { $count } warnings
  }
column-depth = Depth
column-lines = Ways
column-move = Move
column-score = Score
column-visits = Visits
evolution-best = The best deck: { $deck }
evolution-fresh = On fresh games, generation 1 gets { $first } points a game, and generation { $generation } gets { $last }.
export-over-source = The strategy is made from this file. Export it under another name.
file-in-the-way = This file exists already. Choose another name, or pass --overwrite.
file-named-twice = This name is given for two files. Give each its own.
folder-other-games = A tournament of this folder is in { $game }, so it would leave out { $files }.
folder-without-files = The folder holds no YAML files.
grade-example = For example, after { $moves }. { $slip }
lesson-unsolved = The solution does not reach the goal. { $cause }
net-trained = Over { $games } games, the loss went from { $first } to { $last }. The new player is net:1000:{ $file }
no-saved-results = There are no saved results here. “tournament --out” and the window write them.
no-such-path = There is no such file or folder. “playgraph --help” lists the commands.
no-window = The window cannot open: { $cause } These commands work without one: { $commands }. See playgraph --help.
not-a-deck = This strategy is not a deck of rule cards, or it has been rewired.
pin-broken = The pin after “{ $moves }” does not hold. { $wish }.
pin-unknown = This pin cannot be tested: { $cause }
position-drawn = The game is over: it is a draw.
position-open = Player { $seat } is to move. The legal moves are: { $legal }.
position-won = The game is over: player { $seat } has won.
results-not-tournament = These are saved results. Open them with “playgraph FOLDER”.
serve-room-hint = Only this computer can connect. With --room, the others can too.
serve-running = Keep the leader’s link to yourself. Ctrl + C stops the server, and nothing is lost.
tutorial-one-game = The tutorial is for the game that you name first. Leave out --game.
tutorial-unknown = This is neither a game nor a strategy. { $game } { $strategy }
unknown-part = There is no sub-strategy “{ $name }” in this file.
warning = warning: { $message }
workshop-made = The house rules forbid: { $names }.
workshop-next = Open it with: playgraph { $folder }
