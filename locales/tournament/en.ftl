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
