## "Is it a good game?"

assess-ahead = The { $seat ->
       *[first] first
        [second] second
    } player wins more often.
assess-choices = Choices in a turn: about { $mean } ({ $range })
assess-closer = Look closer
assess-column-interval = 95% interval
assess-column-share = Share
assess-deep = More thinking keeps winning.
assess-depth-open = It is not clear yet whether thinking helps.
assess-even = Both players win about equally often.
assess-fairness-open = It is not clear yet whether the game is fair.
assess-far-ahead = The { $seat ->
       *[first] first
        [second] second
    } player wins far more often.
assess-few-choices = There is hardly anything to choose.
assess-finish-longest = Draw: the game has gone on too long.
assess-finish-repetition = Draw: the same position for the third time.
assess-finish-stopped = Draw: no move is left.
assess-finish-stopped-or-passed = Draw: no move is left, or both pass.
assess-finish-won = Somebody wins
assess-finishes = How do games end?
assess-first = First player
assess-flat = More thinking hardly helps.
assess-heat = Where do they play?
assess-heat-about = The redder a cell, the more moves went there.
assess-heat-all = All moves
assess-heat-digits = Where do they play? 9 is most often, and a dot is never.
assess-heat-winners = Winners’ moves
assess-ladder = Does thinking help?
assess-ladder-about = The points of a player who tries out more games for each move than the other. At 50% it makes no difference.
assess-length = Moves in a game: about { $mean } ({ $range })
assess-lengths = How long is a game?
assess-levels-off = A little thinking helps, but more adds little.
assess-mostly-drawn = Most games end in a draw.
assess-needs-board = { $game } is a market, where all choose at once and profit counts. So no seat wins by starting. Use `playgraph market` to see what it rewards.
assess-no-ladder = The computer has not thought enough yet to compare.
assess-rung = { $stronger } against { $weaker }
assess-seats = Who wins?
assess-second = Second player
assess-short = The game is over very quickly.
assess-slightly-ahead = It is nearly fair: the { $seat ->
       *[first] first
        [second] second
    } player wins a little more often.
assess-solved = Solved: { $result ->
       *[first] a perfect first player always wins.
        [second] a perfect second player always wins.
        [draw] two perfect players always draw.
    }
assess-source = The computer played itself { $games } times. For each move, it tried out { $simulations } games.
assess-source-random = The computer played itself { $games } times, at random. Good players may fare differently.
assess-source-weak = The computer played itself { $games } times. For each move, it tried out only { $simulations ->
        [one] 1 game
       *[other] { $simulations } games
    }, so good players may fare differently.
assess-starting = The computer is playing itself…
assess-stop = Stop
assess-stopped = The computer has stopped playing.
assess-thinking-helps = Whoever thinks more does better.
assess-title = Is it a good game?
assess-unfinished = Some games go on and on, until they are called a draw.
assess-unsolved = Not solved: the game has too many positions for this search.
assess-unused = { $count ->
        [0] Every rule came into play.
        [one] This rule never came into play in { $games } games:
       *[other] These rules never came into play in { $games } games:
    }
assess-waiting = As soon as the rules work, the computer tries them out.
assess-whiskers = The true share very likely lies on the thin line.
