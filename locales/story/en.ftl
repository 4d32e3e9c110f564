better-avoids-trap = { $better } would have stopped that trap.
better-blocks = { $better } would have blocked it.
better-forces-win = { $better } would have led to a sure win.
better-gives-fewer = { $better } would have given away fewer.
better-gives-none = { $better } would have given none away.
better-goes-on = { $better } would have kept the game going.
better-is-stronger = { $better } was stronger.
better-takes = { $better } would have closed a box.
better-wins = { $better } would have won at once.
mistake-gave-boxes = gave boxes away
mistake-handed-win = handed over a win
mistake-left-boxes = left boxes lying
mistake-missed-trap = missed a sure win
story-blocked = { $name } blocked just in time { $at }.
story-cell-above = { $name } played { $at } and handed over a win in the cell above.
story-deeper = { $name } went wrong { $at }.
story-double-threat = { $name } made a double threat { $at }!
story-drew = { $name } made the last move. It is a draw.
story-gave-boxes = { $name } gave away { $boxes ->
        [one] a box
       *[other] { $boxes } boxes
    }.
story-handed-win = { $name } handed over a win { $at }.
story-in = in { $named }
story-left-boxes = { $name } could have taken { $boxes ->
        [one] a box
       *[other] { $boxes } boxes
    }.
story-missed-trap = { $name } missed a winning plan that starts { $at }.
story-missed-win = { $name } missed a win { $at }.
story-no-block = { $name } did not block { $at }.
story-on = on { $named }
story-opened-boxes = { $name } offered { $boxes ->
        [one] a box
       *[other] { $boxes } boxes
    }.
story-threat = { $name } threatened to win by playing { $at }.
story-took-boxes = { $name } took { $boxes ->
        [one] a box
       *[other] { $boxes } boxes
    }.
story-trapped = { $name } walked into a trap { $at }.
story-with = with { $named }
story-won = { $name } won { $at }!
story-at-move = Move { $number }: { $what } { $better }
story-perfect-play = As a perfect player sees it: { $verdict }
