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
equilibrium-is = At the equilibrium ({ $choices }) nobody gains by changing alone, and { $span ->
       *[game] each earns { $profit } a game.
        [round] a round earns each { $profit }.
    }
equilibrium-none = This market has no equilibrium: whatever all choose, someone would rather change.
field-games = Games
forfeits = { $name } forfeits: { $reason }
game-numbered = Game { $number }
knob-now = now
left-out = Left out: { $error }
lengths-about = How many games lasted how long.
lengths-axis = Moves
slide-move-made = Move { $ply }: { $made }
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
picture-failed = The picture cannot be drawn.
podium-points = { $unit ->
       *[share] Points
        [profit] Profit
    }: { $points }
podium-shared = Shared
podium-split = Where the points are level, the games between those players decide, and then the number of wins.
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
what-if-about = Each circle is a rank by profit, and the band behind it its 95% interval. The first row is the tournament itself, unless that is a knockout. In the other markets, everyone meets everyone { $games } times. Only the named setting changes, unless a whole scenario is named. Tough rivals are the half against whom the others earn least; “mostly” means { $times } times as often. For “any mix”, the interval also covers how often each rival is met.
wins-by-lot = { $name } wins by lot
word-value = Value
