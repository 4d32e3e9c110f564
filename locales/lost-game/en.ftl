luck-all-vetoed = Every move is vetoed
luck-picked = { $tie }, so luck decided. It picked { $named }.
luck-picks = { $tie }, so luck decides.
luck-tie = { $count } moves share the top score
luck-tie-named = { $count } moves share the top score ({ $moves })
luck-toss = A toss of the Chance block decides here. With other luck, other moves come out on top.
seen-deeper = made a move that loses later on
seen-gave-boxes = gave boxes away
seen-handed-win = handed over a win
seen-in-games = In { $games ->
        [one] one of these games
       *[other] { $games } of these games
    }, your strategy { $seen }.
seen-left-boxes = left boxes lying
seen-missed-trap = missed a winning plan
seen-missed-win = missed a win
seen-no-block = did not block
seen-trapped = walked into a trap
try-blocking = Give lots of points to a move that stops your opponent’s win.
try-checking = Rule out a move after which your opponent can win.
try-keeping = Take points off a line that gives boxes away.
try-planning = Give points to strong places, or look further ahead.
try-seeing-traps = Take the place where your opponent could make two threats at once.
try-setting-traps = Give points to a move that makes two threats at once.
try-taking = Give points to a line that closes a box.
try-winning = Give a winning move more points than any other.
