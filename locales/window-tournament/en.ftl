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
earlier-about = No. { $number } · { $players } players
earlier-damaged = Cannot be opened. Choose it to see why.
earlier-hint = Tick two or more to see how each team has grown.
earlier-tick = Compare { $folder }
earlier-unfinished = Not finished
field-games-about = How many games each pairing plays. Each side starts half of them.
field-opening-about = Each game begins with this many random moves, so that the games differ.
field-seed = Luck number
field-seed-about = It decides all the luck, so the same number gives the same games. Files and reports call it the seed.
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
rules-of-tournament-about = They come on top of the rules for everyone, and are saved with the tournament.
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
skipped-here = Skipped. { $reason }
start-show = Start the show
still-busy = Wait for the work that is running, or cancel it.
tick-all = All
tick-none = None
tick-two = Tick at least two players.
to-results = Latest results
to-setup = Set-up
too-many-for-window = The window plays { $most } of these games at most. For more, use the command playgraph tournament.
unticked = It was not ticked in the set-up.
what-if-running = The field meets again in other markets …
who-plays = Who plays?
working-in = Folder: { $folder }
writing-report = The report is being written …
