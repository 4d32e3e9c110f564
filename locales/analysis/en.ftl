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
proof-forfeit = It can lose: at move { $ply } it finds nothing to play, and forfeits.
proof-loses = It can lose in { $plies } moves, counting both sides. There may be a shorter way.
proof-never = It never loses. That is proved: all { $positions } positions that it can reach were tried.
proof-playouts = Unknown. No lost game was found, but its random playouts can end in too many ways to try them all.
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
what-if-needs-business = { $game } has no market to vary. This works for the business games.
what-if-steadiest = The steadiest is { $name }, whose worst rank is { $worst }.
what-if-knockout = { $name } wins the knockout. Here everyone meets everyone, which may put another firm first.
what-if-todays-rules = The saved games were played under earlier rules. { $change } These cases follow today’s rules, so even the first may differ from the saved table.
what-if-winner = { $name } comes first in { $firsts } of { $cases } { $shared ->
        [0] cases
       *[other] cases ({ $shared } of them shared)
    }. Its worst rank is { $worst }.
worth-never-ran = never ran
worth-no-choice = changed no move
