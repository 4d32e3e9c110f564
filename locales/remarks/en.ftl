## The coach, on the games that are written as files

remark-connection-needs = Your connection then needs { $count ->
        [one] only one more cell
       *[other] { $count } more cells
    }.
remark-flips = It flips { $count ->
        [one] one piece
       *[other] { $count } pieces
    }.
remark-forces-loss = It threatens to win, and your opponent would lose by blocking it.
remark-forces-pass = Your opponent then has to pass.
remark-gives-corner = It lets your opponent take a corner.
remark-longer-way = It makes your opponent’s way to the goal longer.
remark-nearer-goal = It brings you nearer your goal.
remark-open-line = It makes a line of { $length } with both ends open.
remark-spoils-move = It costs you a safe move: one that you have now would then lose at once.
remark-stops-open-line = It takes the cell where your opponent would get a line of { $length } with both ends open.
remark-takes-corner = It takes a corner, where nothing can be flipped.
remark-takes-pieces = It captures { $count ->
        [one] a piece
       *[other] { $count } pieces
    }.
