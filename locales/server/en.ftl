## The class server

add-device = Add a phone or computer
address-unreadable = Type the address as the leader shows it, such as 192.168.1.20:7650.
admit-other-networks = Let other networks in
all-graphs = Everyone’s graphs
at-line = Line { $line }: { $message }
cancel = Cancel
chances-caption = The chances that { $name } saw for itself before its last move.
class-address = Address
class-code = Join code
class-damaged = The class’s list is damaged ({ $detail }). Move this file away to begin a new class; the hand-ins stay.
class-full = The class is full, with { $limit } teams.
class-kept-elsewhere = The workshop’s folder cannot keep a secret, so the entries and results are kept in { $folder }
class-state = { $closed ->
        [0] Teams can hand in.
       *[1] Hand-ins are closed.
    } { $revealed ->
        [0] Each sees only its own graph.
       *[1] Everyone sees all graphs.
    }
class-steps = Most steps for a move
class-steps-about = A strategy that needs more for one move forfeits that game, so that none can hold up the class. House rules may set less.
class-too-large = The class’s list can have { $megabytes } MB at most.
close = Close
close-hand-ins = Close hand-ins
delete = Delete
delete-class = Delete the class’s data
delete-class-about = Teams, hand-ins, versions, studies and this server’s results are kept until you delete them.
delete-class-first = Delete the class’s data …
delete-class-question = Delete all this for good?
deleted-entries = { $count ->
        [one] One entry
       *[other] { $count } entries
    }
deleted-nothing-else = Files that the server did not write stay.
deleted-results = { $count ->
        [one] One tournament
       *[other] { $count } tournaments
    }
deleted-studies = { $count ->
        [one] One study
       *[other] { $count } studies
    }, with { $games ->
        [one] one game
       *[other] { $games } games
    }
deleted-teams = { $count ->
        [0] The join code
        [one] One team, its keys and the join code
       *[other] { $count } teams, their keys and the join code
    }
deleted-versions = { $count ->
        [one] One uploaded version
       *[other] { $count } uploaded versions
    }
download = Download
download-studies = Download the studies as CSV
entry-being-checked = Version { $version } is being checked …
entry-forfeits = It fails in play. Mend it, and hand it in again.
entry-has-forfeited = It forfeited { $games } in the last tournament.
entry-is = Version { $version } is your entry
entry-left-out = Version { $version } will be left out
entry-left-out-about = It does not fit the game or the rules as they are now. Hand in a new version.
entry-none = Nothing handed in yet
field-opening = Random moves
foreign-host = Use the address with numbers that the leader shows.
foreign-origin = Only the class’s own pages may ask this.
graph-hidden = Other teams’ graphs stay secret until the leader reveals them.
hand-in = Export for hand-in
hand-in-as-us = Yes, hand it in
hand-in-now = Hand in
hand-in-unsound = This was not handed in. Any earlier version still counts.
hand-ins-are-closed = Hand-ins are closed. Ask the leader to open them.
handed-in = Version { $version } of { $name } is handed in.
handed-in-forfeits = Version { $version } of { $name } is handed in, but it would forfeit games.
has-signed-out = You are signed out.
head-count = { $teams ->
        [one] One team
       *[other] { $teams } teams
    }, { $entries } handed in
hide-graphs = Hide the graphs
is-thinking = { $name } is thinking …
join = Join
join-title = Join the class
keep-entry = Keep our entry
leader-code-waiting = The leader has made a code for your team. Use that one.
leader-page = Leader’s page
leave-class = Sign out
leave-class-question = Sign this browser out? To come back, you need a code from your team or the leader.
let-back-in = Let back in
limit-set = The limit is set.
line-progress = Move { $shown } of { $all }
mend-files-first = A file in the workshop’s folder has a mistake. Mend it, and start again.
name-still-saved = A team’s old name is still in saved results. The server goes on trying to change it. { $cause }
needs-leader-link = This page opens only through the leader’s secret link, which the server shows as it starts.
needs-projector-link = Open this page from the leader’s page.
needs-script = This page needs JavaScript.
new-code = New join code
new-game = New game
next-game = Next game
no-private-place = Neither this folder nor your user profile can keep the class’s secrets from other users. Serve a folder on this computer’s own disk.
no-such-page = There is no such page.
no-such-team = This team is no longer in the class.
no-tournament-in-this-game = No tournament has been played since the game was changed.
no-tournament-yet = No tournament has been started yet.
not-a-class = What answers at { $address } is no playgraph class.
not-all-deleted = Not all could be deleted. Close the file if it is open, and delete again.
not-in-the-room = This computer is not in the class server’s network. Ask the leader to choose “Let other networks in” on their page.
only-on-servers-computer = Nothing was deleted. That works only on the computer that runs the server, so open the leader’s page there.
only-this-computer = So far, only this computer can connect.
open-hand-ins = Open hand-ins
opponent-gone = This opponent is no longer there. Choose another.
other-network-refused = A computer in another network was turned away. If it is a team’s, let it in. It will still need the join code.
other-networks-admitted = Computers in any network can connect.
phase-advised = With advice
phase-after = After
phase-before = Before
pick-up = Pick up the piece of { $named }
playing = The games are being played …
port-unavailable = Port { $port } cannot be used: { $detail }. Stop the other server, or choose another port with --port.
projector-page = Projector page
qr-code = QR code for joining
reconnecting = The server does not answer. Trying again …
refuse-other-networks = Only this network
remove-and-delete-games = Remove, and delete its games
remove-and-keep-games = Remove, and count its games
remove-team = Remove
remove-team-about = Its entry is withdrawn and its devices are signed out. Results will call it “Removed team { $number }”.
remove-team-in-study = It has played { $count ->
        [one] one game
       *[other] { $count } games
    } in the open study. Choose whether the study still counts them.
remove-team-question = Remove { $name } from the class?
rename = Rename
replace-anyway = Replace it anyway
request-unreadable = The server cannot read this request.
return-code-about = This code lets one phone or computer in as { $name }, within { $minutes } minutes. It also works in the installed program.
return-code-replaces = Using it signs the team’s other devices out.
reveal-graphs = Reveal the graphs
results-that-stay = These tournaments were run from the window or the command line. They stay, with the teams’ names and graphs in them:
rules-apply = Apply
run = Start the tournament
screen-play = Play
see-why = See why
server-failed = The server cannot start: { $detail }
server-lost-work = The server could not finish this. Try again.
server-running = A class server is already running in this folder.
server-trouble = Nothing was changed, because of a problem on the leader’s computer. { $cause }
server-unreachable = Nothing answers at { $address }. Check the address, and ask whether the server is open to the room.
show-graph = Show the graph
signed-out = This computer is not signed in to the class. Join it, or ask the leader to let your team back in.
stop-tournament = Stop the tournament
study = Learning study
study-about = Everyone plays games without advice, then with the coach, then without again. Results and times are kept under pseudonyms.
study-begin = Begin the study
study-download = Download as CSV
study-end = End the study
study-end-question = End the study? Unfinished games are not counted, and nobody can go on.
study-findings = Before and after
study-level = Level { $number }
study-progress = Against { $opponent }. Begun: { $begun }. Finished: { $finished }. The figures are of those who have finished.
study-running = A study is open already. End it first.
study-score = Mean score
study-seconds = Seconds a move
study-thanks = You have played all games of the study. Thank you!
study-with = Study: game { $number } of { $all }, with the coach’s advice.
study-without = Study: game { $number } of { $all }, without advice.
swap-seats = Swap seats
tab-advice = Advice
table-before-new-rules = The rules have changed since this tournament. These entries would now be left out: { $names }
team-forfeits = would forfeit
team-left-out = will be left out
team-name = Team name
team-name-about = Everyone will see the name, so make one up. If the code is for a team that exists already, you need none.
team-name-long = A team’s name can have { $limit } letters at most.
team-name-needed = Your team needs a name.
team-name-taken = There is a team “{ $name }” already. If it is yours, get a code from its page or from the leader.
team-removed = Removed team { $number }
teams-only = Only a team can do this.
the-computer = The computer
too-many-connections = The class server has too many connections. Close a few of its pages, and try again.
too-many-guesses = There were too many wrong tries from this computer. Wait { $seconds } s.
too-many-joins = Too many teams have joined from this computer. Wait { $seconds } s.
too-many-pages = A team can have { $limit } pages open at most. Close one.
too-many-requests = Your team’s pages ask too fast. Wait { $seconds } s.
too-many-uploads = That was a lot at once. Wait { $seconds } s.
too-many-versions = A team can hand in { $limit } versions at most.
tool-versions = Versions
tournament-running = A tournament is running. Stop it first, or wait for its end.
try-other-address = If nobody gets through, try another address:
upload-too-large = The server takes { $kilobytes } KB at most.
upload-too-slow = The file took too long to arrive. Try again.
we-are-another-team = We are another team
would-hand-in-as = This computer is signed in as { $name }. { $version ->
        [0] Is that your team?
       *[other] Replace their entry, version { $version }?
    }
would-replace-working-entry = This would forfeit games, so it has not replaced version { $version } of { $name }, which works.
wrong-code = That is not the join code. Compare it with the one that the leader shows.
you-win = You win!
your-turn = Your turn
