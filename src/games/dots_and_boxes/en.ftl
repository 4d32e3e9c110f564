game-dots-and-boxes = Dots and boxes
game-dots-and-boxes-about = Draw lines, close boxes, and give no long chain away.
move-in-dots-and-boxes = Line { $name }
bad-board-size = “{ $size }” is no size of a board. Write rows x columns, from 1x1 to 5x5.
net-needs-usual-board = The net knows only the board of 5x5 boxes. Use mcts:N.
net-damaged = This is not a net that “learn net” has written ({ $detail }).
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
piece-line = a line
piece-box = a box
piece-box-many = boxes
