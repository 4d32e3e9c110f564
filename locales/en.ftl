# playgraph's own messages, by the first module that uses each. Blocks, lessons and games keep theirs beside them.

## Files, numbers and spelling

ambiguous-number = “{ $value }” is ambiguous. Do you mean { $large } or { $small }? Type one of these.
cannot-read = Cannot read this: { $cause }
cannot-write = Cannot save here: { $cause }
choose-from = { $complaint } Choose from: { $names }.
count-games = { $count ->
    [one] 1 game
   *[other] { $count } games
  }
did-you-mean = { $complaint } Did you mean “{ $name }”?
expected-list = Expected a list here, such as [a, b].
expected-map = Expected entries of the form “key: value” here.
expected-word = Expected a single word or number here.
file-empty = The file is empty.
file-not-text = This is not a text file. Save it as plain text, in UTF-8.
file-too-large = The file is larger than the limit of 2 MB.
file-wiped = The file is damaged: it holds only zero bytes.
format-too-new = The file has format { $found }, and this playgraph knows only format { $known }. Install a newer playgraph.
io-denied = It is protected, or open in another program. Check your rights, or close it there.
io-full = The disk is full. Make room, or choose another drive.
io-is-folder = This is a folder, not a file.
io-not-folder = A file is in the place of a folder.
io-not-found = There is no such file or folder.
io-other = { $detail }.
key-twice = “{ $key }” is given twice.
missing-key = “{ $key }” is missing.
new = New
no-threads = Cannot start the threads: { $detail }.
not-a-number = “{ $value }” is not a number.
not-whole = “{ $value }” is not a whole number from { $least } to { $most }.
searching = Solving: { $millions } million positions so far …
unknown-block = Unknown block “{ $name }”.
unknown-choice = “{ $value }” is not one of the choices.
unknown-key = Unknown key “{ $key }”.
verbatim = { $words }
veto = veto
wording-syntax = The wording is not valid Fluent: { $detail }
yaml-alias-too-large = The file’s aliases expand to more than the size limit of 2 MB.
yaml-key-not-word = A key must be a word, not a list or a map.
yaml-syntax = This is not valid YAML: { $detail }. Check the indentation, the brackets, and that a space follows each colon. Text with a colon in it needs quotes.
yaml-too-deep = The file is nested deeper than the limit of { $limit } levels.
yaml-two-documents = A second document begins here. Put each in a file of its own.

## Games and players

about-alternator = Cooperates and defects in turn
about-always-cooperate = Never defects
about-always-defect = Never cooperates
about-average-joe = Builds his own rows
about-best-reply = Earns most if the rival stays
about-chain-master = Counts the long chains, and gives up two boxes to get the next one.
about-champion = Knows which rows win the endgame
about-chaos-ai = Sets traps
about-cost-plus = Adds a fixed mark-up to its cost
about-dragon = Looks eight moves ahead
about-empathic-joe = Also minds your rows
about-entrant = { $name }: { $message }
about-forgiving-punisher = Hits back, then offers peace
about-fox = Builds open lines, gives nothing away
about-grabber = Closes a box when it can, and otherwise draws any line.
about-grudger = Never forgives a defection
about-hoyle = Seventeen Advisors, before it has learned anything
about-keeper = Takes every box, and gives away as few as it can.
about-matcher = Asks what the rival asked
about-mcts = Tries { $simulations } games before each move
about-net = Judges { $simulations } positions with a trained net before each move
about-never-forgiving-punisher = Hits back to the end
about-owl = Looks four moves ahead
about-perfect = Never makes a mistake. After a random opening it may think for a long time.
about-person = Plays by clicking
about-premium = Always asks a high price
about-random = Plays any move
about-runner = Captures, and steps where it is safe
about-starter = Plays in the centre
about-tit-for-tat = Does what the rival did
about-tit-for-two-tats = Hits back after two defections
about-trader = Wins material, and avoids attacked squares
about-undercutter = Goes one below the rival
about-unsaved = As it is in Build, not yet saved
about-watchdog = Wins and blocks
about-win-stay-lose-shift = Switches after a bad round
all-vetoed = Every move was vetoed.
bad-parameter = Parameter “{ $name }”: { $cause }
bad-simulations = The number of simulations is outside its limits: { $cause }
block-needs-open-game = { $block } cannot be used in { $game }: both players choose at once, so there is no move to imagine or search ahead from.
comment-repetition = The same position for the third time
draw = Draw
engine-needs-open-game = MCTS cannot play { $game }, where choices are hidden.
engine-not-strategy = “{ $name }” is an engine, and a strategy is needed here.
forbidden = It uses “{ $name }”, which the house rules forbid. Take it out, or ask the leader.
forbidden-copy = It is a copy of “{ $name }”, which the house rules forbid. Build a strategy of your own.
game-in-scenario = { $game }: { $scenario }
game-is-over = The game is over, so there is no move to choose.
house-rules = House rules
in-field = { $field }: { $cause }
market-after = After { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }
market-profit = Profit
max-steps = The most steps for one move. A strategy that needs more loses the game.
move-after-end = Move number { $number }, “{ $name }”, comes after the game is over.
move-illegal = Move number { $number }, “{ $name }”, is not legal. The legal moves are: { $legal }.
name = Name
no-net = There is no trained net for { $game }. Use mcts:N.
no-perfect-play = In { $game } both choose at once, and the best choice depends on the rival. So there is no perfect play to follow or to measure against. Compare profits instead.
no-scenarios = { $game } has no scenarios. They are for price-war and prisoners-dilemma.
no-solver = { $game } is too large to solve, so it has no perfect player.
player-number = Player { $number }
round-number = Round { $number }
unknown-forbid = “{ $name }” is neither a block nor a bundled strategy.
unknown-game = Unknown game “{ $name }”.
unknown-player = “{ $name }” is neither a file nor a bundled strategy nor an engine.
wins = { $name } wins
would-forfeit = It would forfeit after { $moves }. { $cause }
wrong-game-strategy = “{ $name }” is a strategy for { $own }, but the game here is { $game }.
yardstick-common = best for both
yardstick-equilibrium = equilibrium

## Strategies, blocks and the checker

author = Made by
bad-pattern = “{ $value }” is no pattern. It needs one x, and within { $reach } cells of it only m, t, e, p and dots.
block-failed = The block { $name } failed: { $cause }
block-name-taken = “{ $name }” is the name of a bundled block. Choose another.
block-without-code = The block { $name } does not work in this game.
broken-block = The home-made block “{ $name }” cannot be read.
broken-strategy = The strategy “{ $name }” cannot be read.
category-board = Look at the board
category-decide = Decide
category-extra = Scripted blocks
category-flow = Repeat and combine
category-imagine = Imagine
category-learned = Advisors and experience
category-market = Look at the rounds so far
category-memory = Remember numbers
category-score = Give points
category-turn = Ask about the turn
cycle = The wires form a cycle through { $nodes }. To repeat something, use for-each-direction or for-each-move.
example = Example: { $position }, “{ $sentence }” for move { $rated } { $result }.
example-after = after { $moves }
example-at-start = at the start
example-result = leaves by “{ $exit }” with a score of { $score }
example-veto = rules it out
expected-position = Expected two numbers here, such as [240, 80].
help = Mouse and keys
inside-and-outside = “{ $node }” can be reached both inside and outside a loop. Give each its own block.
knob-out-of-range = The knob’s value must lie between its min and its max.
knowledge-width = Each entry of “{ $table }” needs { $count } whole numbers.
label = Your own label
missing-parameter = { $block } needs the parameter “{ $name }”.
missing-strategy = The strategy “{ $name }” is not in this file, not beside it, and not bundled. Put its file beside this one.
moves = Moves
needs-loop = “{ $name }: { $value }” works only inside a { $block } loop in the same graph.
nested-too-deep = Loops and sub-strategies are nested deeper than the limit of { $limit }.
never-their-move = In this game your opponent can never make your move, so the answer is always no. Ask “Can my opponent win anywhere?” after a mock throw-in.
no-blocks = There are no blocks yet.
no-move = If every move is vetoed
no-start = No block is the start.
opponent = Play against
parameter-not-for-scripts = The parameter “{ $name }” must be a number, a choice or a text, and must not be named like one of the script’s variables.
parts = Sub-strategies
pin-needs-move = A pin needs one move, under either “play” or “avoid”.
reference-default = default `{ $value }`
reference-exits = Exits: { $names }
reference-games = Only in: { $names }
reference-graph = It is a graph of simpler blocks, which opens in the editor.
reference-intro = This page is the output of `playgraph blocks`, which writes it from the declarations in `blocks/`.
reference-number = a number
reference-pattern = rows from the top, set apart by `/`: `x` the landing cell, `m` mine, `t` theirs, `e` empty, `p` playable now, `.` anything
reference-refused = Refused in: { $names }
reference-required = required
reference-script = It is a script.
reference-search = It is search, which a tournament can forbid.
reference-strategy = a strategy’s name
reference-text = any text
reference-title = Blocks
reference-whole = a whole number from { $least } to { $most }
script-error = { $detail }
script-exit = The script answered “{ $word }”, but its exits are: { $exits }.
script-score = The score must stay a finite number.
script-syntax = The script has a mistake: { $detail }
start = Start
take-back = Take back
too-many-blocks = With all that it uses, the strategy is past the limit of { $limit } blocks.
too-many-exits = A block has at most { $limit } exits, each with a name of its own.
too-many-steps = The strategy went past the limit of { $limit } steps in one turn. Use fewer loops, or look less far ahead.
tournament-not-strategy = This is a tournament file, not a strategy.
unknown-exit = { $block } has no exit “{ $name }”.
unknown-knob = Unknown knob “{ $name }”.
unknown-node = There is no block with the key “{ $name }”.
unknown-parameter = { $block } has no parameter “{ $name }”.
unreachable = “{ $node }” is unreachable: no wire leads to it from the start, so it never runs.
uses-itself = “{ $name }” uses itself. No strategy may.
uses-itself-through = “{ $name }” uses itself, through “{ $other }”. No strategy may.
wire-to-note = A note takes no wires.
word-above = above
word-at-least = at least
word-at-most = at most
word-below = below
word-blocked = blocked
word-card = Card
word-current = this direction
word-decided = decided
word-decrease = decrease
word-done = done
word-each = each
word-east = east
word-equal = equal to
word-error = error
word-game-over = game over
word-how = How
word-increase = increase
word-is = Is
word-me = me
word-mine = mine
word-mover = the player to move
word-multiply = multiply
word-next = next
word-no = no
word-nobody = nobody
word-none = none
word-north-east = north-east
word-north-west = north-west
word-one = one
word-opponent = my opponent
word-points = Points
word-rivals = the rival’s
word-set = set
word-south = south
word-south-east = south-east
word-south-west = south-west
word-strategy = Strategy
word-three = three
word-turn = Turn
word-two = two
word-waiter = the waiting player
word-weight = Weight
word-west = west
word-who = Who
word-whose = Whose
word-win = win
word-yes = yes
wrong-game-block = { $block } works only in { $games }, and this strategy’s game is { $game }.

## Scores, reasons and pins

pin-avoid = { $place }: should not play here
pin-play = { $place }: should play here

## The coach and its search tree

advise-needs-engine = “{ $name }” gives no advice. Use mcts:N or net:N.
contrast-guess = With the recommended move, the coach guesses { $chances }.
contrast-proven = With the recommended move, { $result ->
       *[win] you can win.
        [draw] you can draw.
        [loss] you lose too.
    }
contrast-score = With the recommended move, it is { $mine } to { $theirs }.
counsel-by-net = The guesses come from { $simulations } positions that a trained net has judged. A draw counts half.
counsel-by-playouts = The guesses come from { $simulations ->
        [one] 1 simulated game
       *[other] { $simulations } simulated games
    }. A draw counts half.
counsel-exact = The coach has worked this position out to the end.
counsel-no-worse = No other move looks clearly worse. { $source }
is-to-move = { $name } is to move
line-end = { $played }. { $result ->
       *[win] You win.
        [draw] A draw.
        [loss] You lose.
    }
line-mine = If you play: { $named }
line-start = Where you are now
line-theirs = Your opponent: { $named }
outlook-guess = The coach guesses your chances at { $chances }.
outlook-proven = With best play on both sides, { $result ->
       *[win] you win.
        [draw] it is a draw.
        [loss] you lose.
    }
outlook-score = With best play on both sides, { $result ->
       *[win] you win by
        [draw] it ends
        [loss] you lose by
    } { $mine } to { $theirs }.
outlook-untried = The coach has not tried it.
paths-all = All
paths-best-share = Best share
paths-fastest = Fastest
paths-most-visited = Most visited
paths-none = The search has not reached such an end. Try a later position.
paths-one = One path, of { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }.
paths-several = Paths: { $count }. Shown, from the most visited on: { $shown }.
remark-allows-double-threat = It lets your opponent set up a double threat.
remark-blocks = It blocks your opponent, who was about to win.
remark-cannot-stop = Your opponent can win in two places. This blocks one, but you cannot stop both.
remark-double-threat = A double threat: you can then win in two places, and your opponent cannot stop both.
remark-leaves-threat = Your opponent is about to win, and this does not stop it.
remark-lets-win = It lets your opponent win with the next move.
remark-loses = It loses at once.
remark-misses-win = Another move would win at once.
remark-threat = It threatens to win with your next move.
remark-wins = It wins at once.
stage-back-up = Back up
stage-back-up-about = Every position on the way counts one more visit, with this result: { $result }.
stage-expand = Expand
stage-expand-about = It adds a move that it has not tried yet.
stage-expand-nothing = The result here is certain, so there is nothing to add.
stage-select = Select
stage-select-about = The search walks down. It prefers moves that have won often, and moves that it has seldom tried.
stage-select-root = The search starts at the position now. A move here has not been tried yet, so it stays.
stage-simulate = Simulate
stage-simulate-about = From there it plays { $moves ->
        [one] 1 random move
       *[other] { $moves } random moves
    } to the end. { $result }.
stage-simulate-known = No random game is needed. { $result }.
tip-avoided = Avoid: { $named }
tip-recommended = Recommended: { $named }
tree-alike = { $count } alike
tree-at-random = Random moves
tree-children = Next moves shown: { $shown } of { $count }
tree-final = The game is over.
tree-played = { $name }: { $named }
tree-proven = Sure: { $result }
tree-recommended = Recommended
tree-root = to move
tree-root-about = The position now
tree-same-as = Mirrored: { $moves }
tree-score = Score: { $score }
tree-visits = { $count ->
        [one] 1 visit
       *[other] { $count } visits
    }
tree-visits-of = Visits: { $count } of { $all }

## Tournaments

business-knockout-rules = Pairings are drawn by lot. Whoever earns more in one goes on.
business-rules = Everyone meets everyone. The profit per game decides the table, whoever wins the duels.
byes = Bye in the first round: { $names }
circle = { $a } beats { $b }, { $b } beats { $c }, and { $c } beats { $a }
circle-clear = { $circle }. So who is best depends on the opponent.
circle-unclear = { $circle }. At least one of these results is within chance.
distinct = { $count } distinct
duels-not-profit = Nobody wins more duels than { $name }, yet it is only number { $rank } of { $all } by profit.
final-clear = { $first } beat { $second } in the final by more than chance. A knockout does not show who is second best.
final-unclear = { $first } won, but the final was too short or too close to show that it is stronger than { $second }.
games-odd = The number of games must be even, so that each player starts half. Use { $more } in place of { $games }.
identical = These play exactly alike: { $names }.
lead-clear = { $first } is ahead of { $second } by more than chance can explain.
lead-level = { $first } and { $second } are level, and no chance was involved. Random opening moves may tell them apart.
lead-unclear = These games cannot tell { $first } and { $second } apart: the gap between them is within chance.
no-entrants = There are no entrants. A tournament needs at least two. Put strategies into the folder, or name more players.
no-opening-with-ruin = Where firms can go bust there are no random moves, so this must be 0.
note-forfeits = { $name } lost { $games } by forfeit: { $reason }
note-incomplete = The tournament was stopped early. The table counts the games that were finished.
note-repeats = In { $count ->
    [one] 1 pairing
   *[other] { $count } pairings
  }, at least half of the games were repeats. Two random moves first (opening: 2) make them differ.
number-split = “{ $digits }” is no player. In a list, a comma begins the next player, so write numbers without one, as in mcts:1000.
one-entrant = There is only one entrant, { $name }. A tournament needs at least two. Add a strategy, or name another player.
opening-too-long = In this game an opening can have at most { $most } moves.
pairings = Pairings
profit-lead-exact = { $first } earns more than { $second }. No chance was involved, but other rivals or another market may change that.
profit-lead-level = { $first } and { $second } earn exactly the same.
results-damaged = These saved results are damaged ({ $detail }). Restore them from a copy, or play the tournament again.
results-in-the-way = This folder holds another tournament’s results. Choose another folder, or add --overwrite.
results-in-use = Another tournament is being written to this folder right now.
results-summary = { $game } · { $system } · { $games } · seed { $seed }
round-final = Final
round-quarter-finals = Quarter-finals
round-semi-finals = Semi-finals
scenario = Scenario
standings = Standings
strategy-not-tournament = This is a strategy, not a tournament file.
system-all-vs-all = All-vs-all
system-all-vs-all-rules = Everyone meets everyone. A win gives 1 point, a draw ½.
system-knockout = Knockout
system-knockout-rules = Pairings are drawn by lot. The winner of each goes on and gets a point.
system-league = League
system-league-rules = Everyone meets. A win gives 3 points, a draw 1.
too-many-entrants = There are more entrants than the limit of { $limit }.
too-many-games = That makes { $games } games, which is past the limit of 100 million.
unknown-tournament = There is no such file, folder or bundled tournament.
uses-other-entrant = { $name } uses { $file }, the file of another entrant ({ $other }).

## How good a strategy is

case-any-mix = Any mix
case-as-set = As set
case-gentle = Mostly gentle
case-group-horizon = Length
case-group-noise = Noise
case-group-rivals = Rivals
case-group-scenario = Market
case-less-demand = A fifth less demand
case-mistakes = { $percent }% mistakes
case-noise = Demand ± { $percent }%
case-rounds = { $rounds ->
        [one] One round
       *[other] { $rounds } rounds
    }
case-tough = Mostly tough
case-uncertain = { $fewest } to { $most } rounds
column-profit = Profit per game
column-share = Share
compare-better = { $a } is better than { $b }.
compare-figures = { $name } won { $won }, drew { $drawn } and lost { $lost }: { $share }. { $distinct } of the games were distinct. Random moves at the start: { $opening }.
compare-undecided = These games cannot tell { $a } and { $b } apart.
compare-worse = { $a } is worse than { $b }.
disagree-better = The coach: { $named }
disagree-played = Your strategy: { $named }
disagree-summary = The coach clearly prefers another move in { $count } of { $positions } positions. The costliest come first.
duel-earns-alike = Against each other, { $a } and { $b } earn alike, as far as these games show.
duel-earns-less = Against each other, { $a } earns less than { $b }.
duel-earns-more = Against each other, { $a } earns more than { $b }.
duel-field = A tournament goes by profit against everyone. Against the bundled strategies, { $a } compared with { $b }: { $lead } a game.
duel-figures = Profit per game: { $own } against { $other }, a gap of { $gap } ± { $margin }, in { $games } games.
game-not-over = This game is not over yet.
grade-failures = In { $count } positions it gave no move: { $cause }
grade-summary = right, in { $positions } positions where the choice matters. Guessing gets { $chance }.
knob-unused = No block uses the knob “{ $name }”.
mistake-cell-above = gave them the cell above
mistake-deeper = a deeper mistake
mistake-double-threat = allowed a double threat
mistake-missed-win = missed a win
mistake-no-block = did not block
no-exam = There are no test positions for { $game }. Ask where the coach disagrees.
no-knobs = This strategy has no knobs. Add one under “knobs”, and use it as $name.
no-proof-in-business = In { $game } a lost duel is no mistake: a firm that never loses one often earns least. So no losing game is searched for. Compare profits instead.
progress-no-teams = Only engines and bundled strategies took part, so there is no team to follow.
progress-two-games = “{ $name }” is not a tournament in { $game }. Progress compares tournaments in one game.
proof-chance = Unknown. No lost game was found, but it uses chance, so nothing can be proved.
proof-forfeit = It can lose: at move { $ply } it finds nothing to play, and forfeits.
proof-loses = It can lose in { $plies } moves, counting both sides. There may be a shorter way.
proof-never = It never loses. That is proved: all { $positions } positions that it can reach were tried.
proof-shortest = It can lose in { $plies } moves, counting both sides. No lost game is shorter.
proof-unknown = Unknown. It loses no game of up to { $plies } moves, and there are too many longer ones to try them all.
review-draw = a draw
review-flawless = Neither side made a mistake.
review-foregone = The winner ({ $name }) could force the win from the start, and never let it slip.
review-plain = Easy to see: move { $ply } ({ $played }), { $kind }.
review-turned = Move { $ply } decided the game ({ $name }, { $played }): { $kind }. { $better } would have kept { $result }.
review-win = the win
share-between = { $share } of the points (95% interval: { $low } to { $high })
share-without-chance = { $share } of the points, with no chance involved
slip = Played: { $played }. Better: { $better }.
tune-confirmed = These values are better: { $gain } { $unit ->
       *[share] points in 100
        [profit] profit per game
    }, in { $games } fresh games.
tune-nothing = No other values did better. Yours are good, as far as these games show.
tune-unconfirmed = Other values looked better, but { $games } fresh games did not confirm it: { $gain } { $unit ->
       *[share] points in 100
        [profit] profit per game
    }.
what-if-needs-business = { $game } has no market to vary. This works for price-war and prisoners-dilemma.
what-if-steadiest = The steadiest is { $name }, whose worst rank is { $worst }.
what-if-winner = { $name }, the best in the market as set, comes first in { $firsts } of { $cases } cases ({ $shared } of them shared). Its worst rank is { $worst }.
worth-never-ran = never ran
worth-no-choice = changed no move

## Reports and shows

and-more = and { $count } more
both-choose = Both choose at once
bracket = Bracket
bracket-about = The figures are the points in each pairing: 1 for a win, ½ for a draw.
bracket-profit-about = The figures are the profits per game in each pairing.
by-lot = { $points } (lot)
by-seat = By seat
bye = bye
column-against = Against
column-bust = Went bust
column-change = Change
column-distinct = Distinct games
column-drawn = Drawn
column-duel-rank = Rank by duels
column-duels-won = Duels won
column-ending = How the games ended
column-following = Second: won – drawn – lost
column-lost = Lost
column-name = Player
column-played = Played
column-points = Points
column-rank = Rank
column-rating = Rating
column-result = Won – drawn – lost
column-round = Round
column-setting = Setting
column-starting = Starting: won – drawn – lost
column-won = Won
common-is = At the best common choice ({ $choices }) each earns { $profit }.
course = Round by round
course-about = Each player’s place in the table after each round.
cross-about = Each cell is the row’s share of the points against the column, in per cent. A draw counts half.
cross-profit-about = Each cell is the row’s profit per game against the column: green above the field’s median, red below it, and bold where the row earns more than the column.
cross-table = Cross table
ending-drawn = Drawn
ending-first = The side that started won
ending-forfeit = Among the wins: the loser forfeited
ending-second = The second side won
endings = Endings
ends-in-ruin = { $words } It ends in bankruptcy.
equilibrium-is = At the equilibrium ({ $choices }) neither gains by changing alone, and each earns { $profit } a game.
equilibrium-none = This market has no equilibrium: at any pair of choices, one side would rather change.
field-games = Games
forfeits = { $name } forfeits: { $reason }
game-numbered = Game { $number }
knob-now = now
left-out = Left out: { $error }
lengths-about = How many games lasted how long.
lengths-axis = Moves
move-made = Move { $ply }: { $made }
move-of = Move { $ply } of { $plies }
not-played = This pairing was not played.
only-last-pairings = These are the last { $shown } of { $all } pairings. results.json has them all.
only-the-best = This shows the best { $shown } of { $all } players.
opening-move = A random opening move
pairings-about = The share is that of the player named first, with its 95% interval. A pairing is exact if no chance was involved: every seed gives the same games.
pairings-profit-about = The profits are in the order of the names.
payoffs-about = { $firm ->
        [0] My profit in one round
       *[other] The profit of firm { $firm } in one round
    }{ $round ->
        [1] { "" }
       *[other] , after the shock in round { $round }
    }, with noise and loyalty left aside.
payoffs-mine = My choice
payoffs-rival = The rival’s choice
picture-ending = The file’s name must end in .svg or .png.
picture-failed = The picture cannot be drawn. { $detail }
podium-points = { $unit ->
       *[share] Points
        [profit] Profit
    }: { $points }
profits-about = A duel is won by earning more than the rival in that game.
progress = Progress
progress-about = Each team’s { $unit ->
       *[share] share of the points
        [profit] profit per game in the latest scenario
    }, with its 95% interval, in { $games } games against each of: { $opponents }. Opponents and openings never change, so only the team’s own work shows.
ratings-about = The rating is on the Elo scale: 1500 is this field’s average, and 200 more means about three points in four.
ratings-in-knockout = In a knockout it is only a rough guide, and flatters the winners.
ratings-margin = ± gives the 95% interval.
replay-back = One move back
replay-first = To the start
replay-forward = One move on
replay-last = To the end
replays = Replays
replays-about = The figures are the scores of the side that has just moved.
replays-all = Every distinct game is here.
replays-lack-scores = Scores that take a long search are left out; the window shows them.
replays-sample = This is a sample of { $shown } of the { $all } distinct games: the first of each pairing, beginning with the best placed. games.jsonl has them all.
screen-tournament = Tournament
seats-about = The side that starts took { $share } of the points.
share-exact = { $share } (exact)
starts = { $name } starts
sweep-axis = { $unit ->
       *[share] Share of the points
        [profit] Profit per game
    }, by { $name }
then-after-shock = { $before }, and { $after } after the shock
top-match = The top match
versus = { $a } – { $b }
what-if = Would it still win?
what-if-about = Each circle is a rank by profit, and the band behind it its 95% interval. In each case everyone meets everyone { $games } times, whatever the tournament’s own system, so even the first row can differ from its table. Only the named setting changes, unless a whole scenario is named. Tough rivals are the half against whom the others earn least; “mostly” means { $times } times as often. For “any mix”, the interval also covers how often each rival is met.
wins-by-lot = { $name } wins by lot
word-value = Value

## The canvas and its edits

change-added = Added: { $block }
change-many = Many changes at once
change-off = Switched off: { $block }
change-on = Switched on: { $block }
change-removed = Removed: { $block }
change-wires = Changed the wires
group-may-differ = Grouped. Check the scores: a sub-strategy counts from 0 on its own board, and the way always goes on after it.
group-needs-loop = “This direction” needs its loop. Select the loop block too.
group-needs-one-entry = Select blocks that are wired together, with one way in.
group-needs-one-exit = A sub-strategy has one way out. Also select the blocks that the other wires lead to.
knob-beyond-value = Past the value
knob-change = { $name }: from { $before } to { $after }
name-needed = Type a name.
name-taken = The name “{ $name }” is taken.
new-part = part
note-empty = Write your note on the right …
nothing-to-paste = There are no blocks on the clipboard.
part-in-use = “{ $name }” is still in use. Delete the blocks that use it first.
read-only-graph = This graph belongs to another strategy or block, so you can only look at it.
refused-astride = A block cannot be both inside a loop or rule and outside it. Make a copy for each.
refused-cycle = That wire would run in a circle. To repeat something, use “For each direction” or “For each move”.
refused-no-exit = This block has no exit, so it cannot go in the middle of a wire.
tag-off = off
tag-their-turn = their turn

## Workshops and lessons

dark = Dark
goal-needs-test = A goal needs “win”, “like” or both.
group-bundled = Bundled
group-engines = Engines
group-hand-ins = Handed in
group-listed = From the tournament file
group-own = Your strategies
language = Language
lesson-foreign-block = “{ $name }” is not one of this lesson’s blocks.
lesson-no-slip = Every move in { $games } games was right.
lesson-slip = Look at the position. { $place } is the wrong move there, but your strategy might play it.
lesson-wins = You won { $won } of { $games } games against { $name }. The goal is { $needed }.
solved = Solved
workshop-exists = This file is there already, so nothing was changed. Choose another folder, or open this one.

## Machines that learn

bad-deck = “{ $word }” does not fit. A deck has five turns, set apart by /, with cards from 1 to 10.
bags-can-lose = It can still lose.
bags-hopeless = A first bag is empty: in this seat, none of the slips is safe.
bags-safe = It cannot lose any more.
bags-so-far = Games: { $games }, of which lost: { $lost }. Bags: { $bags }. Slips taken out: { $removed }.
deck-about = In each turn, the first card that fits is played. If none fits, you lose.
deck-turn = Turn { $turn }
evolution-balance = Wins less losses
evolution-decks = Decks
evolution-generations = Generation
hoyle-needs-cells = Hoyle cannot learn { $game }. It learns games in which tokens are placed on a grid.
lab-cards = Rule cards
my-deck = My deck
net-games = Games learned
net-loss = Loss
no-games-to-learn = It holds no finished game of dots and boxes on 5x5.
not-a-saved-game = This line is no saved game ({ $detail }).
other-net-here = This net is from another training. Choose another folder, or pass --overwrite.
test-knowledge = Learned so far: significant states { $states }, openings { $openings }, kinds of fork { $forks }, patterns { $patterns }.
test-passed = Seven draws in a row, after { $contests } games in all.
test-so-far = Games: { $contests }. Draws in a row: { $draws } of 7.

## Tutorials. A piece's name is always the subject, so that it needs no other case.

and-again = { $words } The same player then moves again.
ban-backwards = { $piece } never moves backwards.
ban-capturing = { $piece } cannot capture this way.
ban-exposing = After your move, { $piece } must not be attacked. Here the ringed piece would attack.
ban-jumping = A piece that moves along a line cannot jump.
ban-moving = { $piece } goes this way only to capture.
ban-not-yet = { $piece } cannot go here yet, although the place is empty.
ban-occupied = { $piece } cannot go where there is one already.
chapter-bans = Not allowed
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
does-pass = { $piece } captures in passing: it goes behind the piece that it takes.
does-place = In your turn, { $piece } of yours is added.
does-place-and-gain = If { $piece } completes { $count ->
        [one] { $one }
       *[other] { $count } { $many }
    }, { $count ->
        [one] it is
       *[other] they are
    } yours.
does-place-at-first = In each of your first { $turns } turns, { $piece } of yours is added.
does-promote = When { $piece } gets here, it is replaced by { $kinds }.
does-slide = { $piece } moves { $ways }, as far as the way is free.
end-as-many = A draw: both have as many { $many }.
end-far-side = Whoever reaches the far side wins.
end-full = A draw: the board is full.
end-most = When no move is left, the player with more { $many } wins.
end-no-pieces = Whoever captures the last of the other’s pieces wins.
end-quiet = A draw: for { $moves } moves by both sides together, nothing was captured, nor did { $piece } move.
end-repetition = A draw: the same position comes for the third time.
end-row-loses = Whoever makes { $length } in a row, { $slant }, loses.
end-row-wins = Whoever makes { $length } in a row, { $slant }, wins.
end-stuck = A draw: the player to move has no move, but { $piece } is not attacked.
end-too-few = A draw: too few pieces are left for anyone to win.
end-trapped = If { $piece } is attacked and no move saves it, its player has lost.
end-unexplained = A game can also be won like this.
how-to-play-game = How to play: { $game }
list-comma = { $first }, { $second }
list-or = { $first } or { $second }
only-at-once = { $words } That works only right after that piece’s move.
only-if-unmoved = { $words } Neither may have moved before.
poster-decided = “{ $block }” decides for: { $with }. Without it, this could be played: { $without }.
poster-decisions = Where each block decides
poster-graph = The graph
poster-idle = In { $positions } positions from its games, these never decided alone: { $blocks }
puzzle-answers = Answers
puzzle-one = Win in one
puzzle-stop = Stop the threat
puzzle-two = Win in two
puzzle-your-move = Your move:
puzzles-intro = The sign under each board shows whose move it is. Each puzzle has exactly one answer.
puzzles-none = This game has no such puzzles.
puzzles-of = Puzzles: { $game }
slant-across = across
slant-upright = up and down
start-empty = The board is empty at the start.
start-with-pieces = The pieces start like this. The player at the bottom moves first.
turns-always = The players take turns. Here the first has moved, and the second answers.
turns-mostly = The players take turns, but some moves earn another. Here the second player answers.
tutorial-coverage = Learned from { $games } random games. Kinds of move: { $kinds }. Kinds of ending: { $endings }. The last { $patience } games showed nothing new, but a still rarer rule could be missing.
tutorial-legend = Green arrows and rings show what is allowed. A faded piece is captured. A red cross is what is not allowed.
tutorial-legend-placing = Green arrows and rings show what is allowed. A faded piece is being put down. A red sign shows what is not allowed.
tutorial-needs-board = { $game } has no board, so it has no picture tutorial. A strategy for it can have a poster.
way-anywhere = any
way-backwards = backwards
way-diagonally = diagonally
way-diagonally-backwards = diagonally backwards
way-diagonally-forwards = diagonally forwards
way-forwards = forwards
way-sideways = sideways
way-straight = straight

## The class server

add-device = Add a phone or computer
address-unreadable = Type the address as the leader shows it, such as 192.168.1.20:7650.
all-graphs = Everyone’s graphs
at-line = Line { $line }: { $message }
cancel = Cancel
chances-caption = The chances that { $name } saw for itself before its last move.
choose-file = Choose a strategy file, or drop it here
choose-file-about = If it uses other files, make it with “Export for hand-in” under “More”.
class-address = Address
class-code = Join code
class-damaged = The class’s list is damaged ({ $detail }). Move this file away to begin a new class; the hand-ins stay.
class-full = The class is full, with { $limit } teams.
class-state = { $closed ->
        [0] Teams can hand in.
       *[1] Hand-ins are closed.
    } { $revealed ->
        [0] Each sees only its own graph.
       *[1] Everyone sees all graphs.
    }
class-steps = Most steps for a move
class-steps-about = A strategy that needs more for one move forfeits that game, so that none can hold up the class. House rules may set less.
close = Close
close-hand-ins = Close hand-ins
delete = Delete
delete-class = Delete the class’s data
delete-class-about = Teams, hand-ins, versions and this server’s results are kept in the workshop’s folder until you delete them.
delete-class-question = Delete all teams, their hand-ins and versions, and the tournaments run here? This cannot be undone.
download = Download
entry-is = Version { $version } is your entry
entry-none = Nothing handed in yet
field-opening = Random moves
field-system = System
foreign-host = Use the address with numbers that the leader shows.
foreign-origin = Only the class’s own pages may ask this.
graph-hidden = Other teams’ graphs stay secret until the leader reveals them.
hand-in = Export for hand-in
hand-in-now = Hand in
hand-in-unsound = This was not handed in. Any earlier version still counts.
hand-ins-are-closed = Hand-ins are closed. Ask the leader to open them.
handed-in = Version { $version } of { $name } is handed in.
head-count = { $teams ->
        [one] One team
       *[other] { $teams } teams
    }, { $entries } handed in
hide-graphs = Hide the graphs
is-thinking = { $name } is thinking …
join = Join
join-title = Join the class
leader-code-waiting = The leader has made a code for your team. Use that one.
leader-only = Only the leader can do this.
leader-page = Leader’s page
leave-class = Sign out
leave-class-question = Sign this browser out? To come back, you need a code from your team or the leader.
let-back-in = Let back in
limit-set = The limit is set.
line-progress = Move { $shown } of { $all }
mend-files-first = A file in the workshop’s folder has a mistake. Mend it, and start again.
move-not-possible = That move is not possible here.
needs-leader-link = This page opens only through the leader’s secret link, which the server shows as it starts.
needs-projector-link = Open this page from the leader’s page.
needs-script = This page needs JavaScript.
new-code = New join code
new-game = New game
next-game = Next game
no-advice-now = In this part of the study there is no advice.
no-such-page = There is no such page.
no-such-team = This team is no longer in the class.
no-tournament-yet = No tournament has been started yet.
not-a-class = What answers at { $address } is no playgraph class.
not-sent = The server did not answer, so this may not have arrived. Try again.
only-this-computer = So far, only this computer can connect.
open-hand-ins = Open hand-ins
opponent-gone = This opponent is no longer there. Choose another.
phase-advised = With advice
phase-after = After
phase-before = Before
pick-up = Pick up the piece of { $named }
playing = The games are being played …
port-unavailable = Port { $port } cannot be used: { $detail }. Stop the other server, or choose another port with --port.
projector-page = Projector page
qr-code = QR code for joining
reconnecting = The server does not answer. Trying again …
remove-team = Remove
remove-team-question = Remove { $name } and its entry from the class?
rename = Rename
request-unreadable = The server cannot read this request.
return-code-about = This code lets one phone or computer in as { $name }, within { $minutes } minutes. It also works in the editor.
return-code-replaces = Using it signs the team’s other devices out.
reveal-graphs = Reveal the graphs
rules-apply = Apply
run = Start the tournament
scores-of = The scores that { $name } gave before its last move.
screen-play = Play
see-why = See why
server-failed = The server cannot start: { $detail }
server-lost-work = The server could not finish this. Try again.
server-running = A class server is already running in this folder.
server-trouble = Nothing was changed, because of a problem on the leader’s computer. { $cause }
server-unreachable = Nothing answers at { $address }. Check the address, and ask whether the server is open to the room.
show-graph = Show the graph
signed-out = This computer is not signed in to the class. Join it, or ask the leader to let your team back in.
stop-tournament = Stop the tournament
study = Learning study
study-about = Everyone plays games without advice, then with the coach, then without again. Results and times are kept under pseudonyms.
study-begin = Begin the study
study-download = Download as CSV
study-end = End the study
study-end-question = End the study? Unfinished games are not counted, and nobody can go on.
study-findings = Before and after
study-level = Level { $number } ({ $name })
study-progress = Against { $opponent }. Begun: { $begun }. Finished: { $finished }. The figures are of those who have finished.
study-running = A study is open already. End it first.
study-score = Mean score
study-seconds = Seconds a move
study-thanks = You have played all games of the study. Thank you!
study-with = Study: game { $number } of { $all }, with the coach’s advice.
study-without = Study: game { $number } of { $all }, without advice.
swap-seats = Swap seats
tab-advice = Advice
team-name = Team name
team-name-about = Everyone will see the name. If the code is for a team that exists already, you need none.
team-name-long = A team’s name can have { $limit } letters at most.
team-name-needed = Your team needs a name.
team-name-taken = There is a team “{ $name }” already. If it is yours, get a code from its page or from the leader.
team-removed = (removed)
teams-only = Only a team can hand in.
the-computer = The computer
too-many-connections = The class server has too many connections. Close a few of its pages, and try again.
too-many-guesses = There were too many wrong tries from this computer. Wait { $seconds } s.
too-many-joins = Too many teams have joined from this computer. Wait { $seconds } s.
too-many-pages = A team can have { $limit } pages open at most. Close one.
too-many-requests = Your team’s pages ask too fast. Wait { $seconds } s.
too-many-uploads = That was a lot at once. Wait { $seconds } s.
too-many-versions = A team can hand in { $limit } versions at most.
too-much-thinking = Your team has used up its share of the server’s thinking time. Wait { $seconds } s.
tool-versions = Versions
tournament-running = A tournament is running. Stop it first, or wait for its end.
upload-too-large = The server takes { $kilobytes } KB at most.
upload-too-slow = The file took too long to arrive. Try again.
version-numbered = Version { $number }
wrong-code = That is not the join code. Compare it with the one that the leader shows.
you-win = You win!
your-turn = Your turn

## The window: Build

adopt = Make my own copy
back-to-sum = Back to the sum
beat-about = The computer tries every reply to every move that your strategy might make, until it finds a way to win.
beat-first = When it starts
beat-look = Why did it play that?
beat-look-last = Look at its last move
beat-second = When it is second
block-body-about = This is how the block is built. Its own score is its answer: above 0 means yes, or it is the count. You can copy these blocks.
block-saved = Saved as { $file }. It is at the end of the palette.
brush-any = anything
brush-empty = empty
brush-mine = mine
brush-playable = playable now
brush-theirs = theirs
choose-block = Which block goes here?
choose-strategy = Whose points should count?
clear-board = To the start
compare-about = Reasons that both have are left out.
compare-lead = { $better } beats { $worse } by { $lead } points.
compare-level = { $better } and { $worse } are level.
compare-veto = { $better } beats { $worse }, which is vetoed.
compare-with = Compare with
compare-with-ladder = Or compare with
count-blocks = { $count } blocks
disagree-about = Your strategy plays some games, and the coach looks at its moves.
disagree-run = Where does the coach disagree?
duplicate = Duplicate
empty-about = Your strategy gives each move points, and plays the move with the most.
empty-title = Drag a block here
fact-exit = Leaves by
fact-imagined = Imagined moves
fact-move = Current move
fact-mover = Whose turn
fact-score = Score
fit = Fit to view
foreign-about = This is another strategy. To change it here, go back and choose “Make my own copy”.
go-back = Go back
grade-about = Your strategy chooses in test positions, and a perfect player marks each answer. You see what kinds of mistake it makes.
grade-remedies = Blocks that help:
grade-run = Grade my strategy
group = Group into a sub-strategy
has-won = has won
hint = Hint
hint-idle = Drag from a dot to wire it. Click a score on the right to see why.
hint-read-only = You can look at this graph, but not change it. Esc goes back.
hint-wiring = Now choose the next block, here or on the left, or click an empty place.
history = Your edits. Click one to go back to it.
history-start = At the start
idea = The idea, in one line
imagined-my-turn = Imagined: my turn
imagined-their-turn = Imagined: their turn
insert-block = Insert a block
knob-from = From
knob-make = Make this a knob
knob-remove = Make it a plain number again
knob-to = To
knob-value = Value
knobs-about = A knob is a number that the computer may turn, to see which value plays best.
knobs-none = There are none yet. Click a block with a number, and then the button beside that number.
leave-lesson = Leave the lesson and keep the graph
lesson-not-yet = Not yet. { $detail }
lesson-solved = Solved! { $detail }
look-inside = Look inside
make-start = Start here
more-problems = +{ $count } more
more-reasons = … and { $count } more
my-block = my-block
my-turn = My turn
new-block = Write a block
next-hint = Next hint
next-lesson = More lessons
no-move-forfeit = give up
no-move-random = play any
no-reasons = no block changed the score
nothing-found = No block fits that.
open-script = Open the script
own-block = A block of your own
part-about = It rates the move on its own, from 0. The block that uses it adds those points.
part-name = Name of this sub-strategy
pin-fails = Does not hold
pin-holds = Holds
pin-it = Pin this position
pin-waits = Not tested
pins-about = A pin is a position in which you know the right or a wrong move. It is tested after every edit. Set one under “Why?”.
plain-needs-loop = “This direction” works only inside “For each direction”. Choose a direction, or add that loop.
plain-no-start = Wire Start to the block that comes first.
plain-unreachable = No wire leads to this block from Start, so it never runs.
player-has-errors = “{ $name }” cannot play yet. Mend the red marks in Build, or choose another player.
quick-opponents = These games leave out the opponents that look ahead, so the figures differ from the meter’s.
random-position = Random position
redo = Redo
remove-breakpoint = Remove the breakpoint
remove-parameter = Remove “{ $name }”
remove-pin = Remove the pin
rival-has-chosen = Second firm’s choice
save = Save
score-change = from { $before } to { $after }
script-about = The script, in Rhai, can change score. It reads its parameters, column, row, legal, turn, i_would_win, they_would_win and board.at(column, row), which is "me", "opponent", "empty" or "outside". Its last value picks the exit: true, false, or an exit’s name.
search-blocks = Search blocks
set-breakpoint = Set a breakpoint
should-not = Should not
should-play = Should play here
step-back = Step back
step-first = First step
step-forward = Step forward
step-of = Step { $step } of { $steps }
step-over = Step over a loop or sub-strategy
step-run = Run to the next breakpoint
step-through = Step through it
steps-left-out = … and { $count } more steps that are not shown.
strategy-about = The blocks run once for each possible move, and the move with the highest score is played. Make moves above to try other positions.
strength-about = { $unit ->
       *[share] of the points against the ladder
        [profit] profit per game against the bundled rivals
    } ({ $margin }), in { $games }
strength-hint = A change is green or red if it is more than chance.
strength-sharpening = The figures are still sharpening: { $share } of the games are played.
sweep-run = Chart
switch-off = Switch off
switch-off-or-on = Switch off or on
switch-on = Switch on
tab-block = Block
tab-pins = Pins
tab-strategy = Strategy
tab-why = Why?
test-it = Test it
the-opponent = the opponent
tidy = Tidy up
tip-mend = Wire “{ $exit }” to it
tip-skipped = “{ $exit }” has no wire, so the run ends there and skips “{ $rule }”.
tool-beat = Beat it
tool-close = Back to the position
tool-coach = Coach
tool-grade = Grade
tool-knobs = Knobs
tool-ladder = Ladder
tool-rivals = Rivals
tool-strength = Strength
tool-title = How good is it?
tool-worth = Worth
tune-run = Find better values
tune-take = Use these values
undo = Undo
version-compare = Compare
version-keep = Keep
version-restore = Go back to this version
versions-about = Keep a version before you try an idea. Then see whether the idea was better.
versions-play = Tournament of all versions
why-about = Click a score above, or choose a move here, to see where its points come from.
why-needs-strategy = The strategy cannot run yet. It needs a first block, and no red marks.
why-that-move = Why that move?
wire = Wire
word-direction = Direction
working = Working it out …
worth-about = Each block that gives points is switched off in turn, and the strategy plays the same games again.
worth-nothing = No block can be switched off and still leave a strategy.
worth-run = Measure each block
worth-tag = worth { $gain }
worth-unit = Each figure is how { $unit ->
       *[share] many points in 100
        [profit] much profit per game
    } the strategy gains from that block, in { $games } games. Below 0, it does better without.
zoom-in = Zoom in
zoom-out = Zoom out

## The window: Play

choose-player = Who plays?
coach-game-over = The game is over. Go back with the arrow keys, and the coach looks at an earlier position.
coach-thinking = The coach is thinking …
coach-waiting = The coach waits until a person is to move, or the game is paused.
debrief = What was possible
firm-first = First firm
firm-second = Second firm
how-to-play = How to play
levels = Play the computer, from easy to hard
line-close = Back to the game
market-how = Both choose at once, and neither sees the other’s choice until the round is over. Earn as much as you can.
moves-count = Moves: { $count }
paths-best-for = Or follow the best share of wins for
paths-ending = Find games that end with
paths-which = Which of their paths?
pause = Pause
person = A person
play-on-from-here = Play on from here
position-to-build = Open this position in Build
resume = Go on
review-retry = Play on from there
scores-caption = The scores that { $name } gave before its last move. Click one to see why.
seat-first = Moves first
seat-second = Moves second
slow-number = Simulation { $number }
slow-run = Run
slow-step = Next step
tab-game = Game
tab-tree = Search tree
tree-depth = Levels that a click opens
tree-hint = Click a position to open it. The bar is the share of wins for whoever moved there.
tree-most-children = Most moves that a click shows
tree-slow = Slow motion
tree-whole = Whole search
turning-point = The turning point
why-that-move-about = Once a strategy has moved, this opens its reasons in Build.
you = You
your-choice = Your choice

## The window: Tournament

ago-days = { $count ->
        [one] 1 day ago
       *[other] { $count } days ago
    }
ago-hours = { $count ->
        [one] 1 hour ago
       *[other] { $count } hours ago
    }
ago-minutes = { $count } min ago
ago-now = just now
chance-differs = This strategy uses chance, so its scores here differ from those in the game.
change = Change
class-server = Class server
drop-hint = You can also drop a folder of hand-ins, a tournament file or saved results on this window.
earlier = Earlier tournaments
earlier-about = { $system }, { $players } players · { $folder }
earlier-hint = Tick two or more to see how each team has grown.
earlier-tick = Compare { $folder }
field-games-about = How many games each pairing plays. Each side starts half of them.
field-opening-about = Each game begins with this many random moves, so that the games differ.
field-seed = Seed
field-seed-about = The same seed gives the same games.
folder-still-empty = The folder { $folder } is still empty. Strategies appear here as they are handed in.
forbid-blocks = Forbid these blocks
forbid-kinds = Forbid these kinds and strategies
forbid-scripts = Scripted blocks
forbid-search = Looking ahead (search)
games-done = { $done } of { $total }
listed-in = From { $file }
measuring-progress = Every team meets the reference opponents …
new-workshop = New workshop
no-browser = The report is saved, but no browser could be started for it.
no-earlier = Every tournament is kept here, with a copy of each player.
no-limit = as usual
open = Open
open-report = Report to print
opening-results = The results are being opened …
page-back = Earlier ones
page-forward = Later ones
pairings-and-games = Pairings and games
plan = { $players } players, { $games }
play-the-rest = Play the rest
preparing-show = The show is being prepared …
results-not-saved = The results could not all be saved. { $cause }
rules-forbid = Forbidden: { $names }.
rules-none = Everything is allowed.
rules-of-folder = For the whole folder
rules-of-folder-about = They hold for everyone who builds here, and for the hand-ins. They are kept in { $file }.
rules-of-tournament = For this tournament
rules-of-tournament-about = They come on top of the folder’s, and are saved with the tournament.
rules-steps = At most { $steps } steps a move.
rules-usual = Usual for a workshop
run-as-show = Start as a show
run-as-show-about = For the projector: the rounds are revealed one at a time, and the winner last.
save-entrant-first = Save “{ $name }” first: a tournament file names its players by their files.
saved-as = Saved as { $file }
show-back = Back
show-keys = Space: go on · Arrows: one step · Enter: skip ahead
show-leave = Leave
show-next = Next
show-pause = Pause
show-play = Play
show-progress = Show progress
show-skip = Skip ahead
start-show = Start the show
still-busy = Wait for the work that is running, or cancel it.
tick-all = All
tick-none = None
tick-two = Tick at least two players.
to-results = Latest results
to-setup = Set-up
too-many-for-window = The window plays { $most } of these games at most. For more, use the command playgraph tournament.
what-if-running = The field meets again in other markets …
who-plays = Who plays?
working-in = Folder: { $folder }
writing-report = The report is being written …

## The window: Lab

advisor = Advisor
agreement-about = Relevance: how often an Advisor had a preference when the expert moved. Significance: how often the expert then agreed.
agreement-about-person = Relevance: how often an Advisor had a preference when you moved. Beside it: how often you then did as it advised.
bags-about = The machine has a bag of slips for each board, and draws one to move. What does not fit, or loses the game, is taken out.
bags-beaten = You win, and the machine learns
bags-drew-card = It drew card { $card }: { $name }.
bags-drew-square = It drew square { $square }.
bags-first = First
bags-hold = The slips are
bags-in-turn = In turn
bags-lost = The machine loses, and learns
bags-of-this-game = The bags of this game, as they are now
bags-play = Play a game
bags-practice = Practice games
bags-reward = Reward slips that did not lose
bags-run = Until it is done
bags-seat = The machine moves
bags-second = Second
bags-squares = Squares
bags-taken-out = That slip is taken out.
bags-won = The machine wins
comments-about = Step through a game to see their comments on each move, as they stand now: ! decides, × vetoes, and votes go from −10 to +10.
deck-else = Choice { $place }
deck-first = First choice
deck-hint = On each card you are the cross, and a green dot shows where it plays. Choose a turn below. A click on a card in a pile takes it out.
deck-loses = It can lose like this.
deck-pick = Click the cards for turn { $turn }, the most important first
deck-safe = Nobody can beat this deck.
deck-stuck = In turn { $turn }, no card fits this board.
deck-take-edited = Lay out the deck in Build
evolution-about = Decks of rule cards play tic-tac-toe. Those that do not lose have children, who get piles from both parents.
evolution-child = Child
evolution-classroom = Only two children for a pair
evolution-die = The die shows { $die }
evolution-die-idle = The die shows { $die }, so nothing is swapped
evolution-died-out = No pair is left to breed, so the decks have died out.
evolution-fittest = This generation’s best deck
evolution-generation = Generation { $number }
evolution-keeps-best = The best deck lives on
evolution-key = A deck’s numbers are its rule cards, with one pile for each turn. A game that stops early is lost, because no card fitted.
evolution-mutates = Mutation
evolution-parent = Deck { $number }
evolution-play = Each deck plays one game as the cross. A win in 3, 4 or 5 moves gets 4, 3 or 2 points, and a draw 1.
evolution-points = Deck { $number }: { $points ->
        [one] 1 point
       *[other] { $points } points
    }
evolution-run = Run { $count }
evolution-sort = The decks are sorted by their points. Those with none have no children.
evolution-splice = Neighbours pair up. A die says after which turn their piles are swapped. Then the parents retire.
evolved-deck = Evolved deck
game-tree-about = Every move leads to a new board, and each of those to more. Click a move to go down the tree.
game-tree-counting = Counting …
game-tree-games = Games from here: { $count }. They end so:
game-tree-map = The map of best moves
game-tree-map-about = Each move says how the game ends for its player, if nobody makes a mistake after it.
game-tree-merge = Count mirror images once
lab-bags = Bags
lab-evolution = Evolution
lab-net = Neural net
lab-tree = Game tree
my-version = My { $name }
net-about = A net with 100 hidden units plays dots and boxes against itself, and learns to guess who will win. The coach’s own net was trained like this.
net-loss-about = The loss says how far off its guesses are. It never reaches 0, because an open game can still go either way.
net-ready = The net is trained. In dots and boxes, it is now among the engines in Play and Tournament.
net-train = Train
open-in-build = Open in Build
play-against-it = Play against it
print-cards = Print the cards
relevance = Relevance
result-draw = draw
result-loss = loss
result-win = win
significance = Significance
sparring-perfect = Perfect
sparring-random = Random
sparring-watchful = Watchful
start-again = Start again
test-about = Hoyle knows only the rules, and asks 17 Advisors about each move. It learns from a perfect player, until it draws seven games in a row.
test-about-person = Draw seven games in a row against a perfect player. You have 25 games.
test-agreed = You agreed
test-contest = Game { $number }, after move { $shown } of { $all }
test-learns = It learns from its games
test-next = Next game
test-one = One game
test-resigned = Hoyle saw a sure loss, and resigned.
test-run = Take the test
test-take-edited = Test the one in Build
test-taker = Who takes the test?
test-unpassable = In this game a perfect first player always wins, so nobody can pass. Watch what it learns.
which-game = Game

## The window: opening, saving and handing in

choose-other-folder = { $cause } Choose another folder.
class-follow = Switch the class to { $game }
copy-leader-link = Copy the leader’s link
create = Create
do-not-save = Don’t save
file-changed = { $file } has changed on disk since it was opened here.
file-exists = There is a file { $file } already.
file-is = The file will be { $file }.
folder = Folder
folder-as-tournament = Tournament of this folder
folder-is = The folder will be { $folder }.
folder-up = Up one folder
hand-in-about = One file with every sub-strategy and home-made block inside.
handed-in-before = A strategy of “{ $name }” is there already. If that is your team, replace it.
handing-in = Sending …
join-about = The leader shows the address and the code. With a shared folder in place of a class server, choose “Export for hand-in”.
join-and-hand-in = Join and hand in
kind-results = Saved results
kind-tournament = Tournament file
later = Later
link-copied = The link is on the clipboard.
link-copied-instead = No browser could be started. The link is on the clipboard.
more = More …
more-title = Save in another way
my-strategy = My strategy
name-is-bundled = The name “{ $name }” is playgraph’s own. Choose another.
new-workshop-about = Makes a folder for { $game }, with house rules, examples, a place for hand-ins and a tournament of them. The window then works in it.
no-room-address = This computer is in no network, so nobody else can connect.
no-strategies-here = No strategies are saved here yet.
not-handed-in = It was not handed in. { $cause }
open-title = Open
opened-as-copy = Opened as a copy, without what could not be read. { $cause }
other-addresses = Or: { $addresses }
other-name = Choose another name
other-team = Another team or class
plain-http = Anyone on this network can reach the server, and the traffic is not encrypted. Use it in a room that you trust.
poster = Poster to print
poster-about = The graph, and a position for each block that gives points
reach = Who can connect
reach-computer = This computer
reach-room = The room
replace = Replace it
replace-title = Replace the file?
rescue = There is a copy of its last good version.
rescue-accept = Open that version
rescue-title = The file cannot be opened
restore = “{ $name }” had changes that were not saved when playgraph last ended.
restore-accept = Bring it back
restore-title = Unsaved work was found
save-as = Save under a new name
save-as-about = The old file stays as it is.
save-first = “{ $name }” has changes that are not saved.
save-first-title = Save your changes?
save-picture = Save as a picture
save-picture-about = The graph as PNG or SVG.
save-title = Give your strategy a name
save-tournament = Save the tournament
saved-but-left-out = Saved as { $file }, but the workshop’s tournament will leave it out. { $cause }
server-keep = Keep it running
server-stop = Stop the server
shown-as-played = This is a copy of the strategy as it played.
team-page = Open our page
team-titled = Team { $name }
throw-away = Throw it away
try-again = Try again
use-class-server = Use the class server
workshop = Workshop
workshop-made-in = The workshop is in { $folder }. Next time, you find it under “Open”.
would-be-left-out = The workshop’s tournament would leave the new one out. { $cause }

## The window: all else

as-system = As the system
autosave-failed = Unsaved work will not survive a crash. { $cause }
board-size = How many boxes?
board-size-about = Rows × columns. Up to 3 × 3 there is a perfect player. The net knows only 5 × 5.
choose-game = Which game?
colours = Colours
display-unreachable = The display does not answer, or the libraries for X11 or Wayland are missing.
does-add = Add a block after the selected one
does-arrows = Select a block · select more · move the selection
does-block = Start here · switch off or on · breakpoint
does-copy = Copy · cut · paste · duplicate · select all · group
does-delete = Delete the selected blocks or wire
does-double-click = Look inside a sub-strategy; Esc comes back
does-drag = Move the view · zoom
does-files = New · open · save
does-inspect = Go to the selected block’s settings
does-screens = Build · Play · Tournament · Lessons · Lab
does-shift-drag = Select blocks with a box
does-step = Step back · step forward through a run
does-tab = Go to any button or board · press it; arrows move on a board
does-undo = Undo · redo
does-view = Tidy up · fit to view · zoom in · zoom out
does-wire = Wire from that exit: then arrows and Enter, A for a new block, or Del to unwire. In Play: make that move
key-add = A
key-arrows = Arrows · with Shift · with Ctrl
key-block = S · O · B
key-copy = Ctrl + C · X · V · D · A · G
key-delete = Del
key-double-click = Double-click · Enter
key-drag = Drag the canvas · wheel
key-files = Ctrl + N · O · S
key-inspect = F2
key-screens = Ctrl + 1 to 5
key-shift-drag = Shift + drag · right-drag
key-step = Comma · full stop
key-tab = Tab · Enter
key-undo = Ctrl + Z · Y
key-view = T · F · + · −
key-wire = 1 to 9
learn-intro = Short challenges, each with a few blocks. Your strategy really plays to show that it works.
lessons-building = Building strategies
lessons-elsewhere = These lessons are for { $game }. Starting one changes to that game.
light = Light
no-display = There is no display.
preferences = Settings
print-puzzles = Print puzzles
print-rules = Print the rules
printing = Making the pages …
scenario-for-folder = Apply for the folder
scenario-for-folder-about = It is saved, and everyone who opens this folder from now on starts in it.
scenario-payoffs = Show the profit table
scenario-settings = Show the settings
score-of = Score of { $place }
screen-build = Build
screen-lab = Lab
screen-learn = Lessons
server-on = Server
size = Size of everything, for a projector
try-allowed = That move is allowed.
try-any = Try any move that is allowed here.
try-next = Next
try-other = That is allowed too, but it is not the marked move.
try-right = That is the move.
try-shown = Try it: make the marked move.
tutorial-learning = Playing random games to learn the rules …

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
check-passed = { $file }: ok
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
folder-not-its-file = This plays the strategies that lie in the folder itself. To play its tournament, name { $file }.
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
