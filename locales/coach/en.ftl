## The coach and its search tree

advise-needs-engine = “{ $name }” gives no advice. Use mcts:N or net:N.
contrast-guess = With the recommended move, the coach guesses { $chances }.
contrast-longer = The recommended move holds out longer, so your opponent can still go wrong.
contrast-proven = With the recommended move, { $result ->
       *[win] you can win.
        [draw] you can draw.
        [loss] you lose too.
    }
contrast-score = With the recommended move, it is { $mine } to { $theirs }.
counsel-all-alike = With best play, every move ends the same. { $source }
counsel-by-net = The guesses come from { $simulations } positions that a trained net has judged. A draw counts half.
counsel-by-playouts = The guesses come from { $simulations ->
        [one] 1 simulated game
       *[other] { $simulations } simulated games
    }. A draw counts half.
counsel-exact = The coach has worked this position out to the end.
counsel-more-mistakes = { $count ->
        [one] One more move is a sure mistake
       *[other] { $count } more moves are sure mistakes
    }. { $source }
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
