## The leader’s page

leader-a-lesson = A lesson
leader-a-strategy = A starting strategy
leader-asking = Asks for help
leader-builds = Builds “{ $name }”
leader-class-deleted = The class’s data is deleted, and there is a new join code.
leader-class-game = The class’s game
leader-code-is = Join code { $code }
leader-data = The class’s data
leader-end-study = End the study …
leader-entry = Version { $version } handed in
leader-entry-flawed = Version { $version }: { $flaw }
leader-errors = Errors
leader-from-folder = In the workshop’s folder
leader-from-teams = The teams’ work
leader-game-about = Teams keep their work when the game changes. An entry that does not fit the new game is left out of tournaments.
leader-game-changed = The class now plays { $game }.
leader-game-shown = The projector shows the game of { $name }.
leader-games-in-phases = How many games in each phase?
leader-graph-shown = The projector shows the graph of { $name }.
leader-hand-ins-closed = Hand-ins are closed
leader-has-errors = Has errors
leader-has-solved = Solved: { $lesson }
leader-helped = Helped
leader-helped-team = Helped: { $name }
leader-in-lesson = Lesson: { $lesson }
leader-invite = Invite
leader-language = This page’s language
leader-last-progress = { $minutes ->
        [0] Made progress just now
       *[other] Last progress { $minutes } min ago
    }
leader-lessons-in = Played in { $game }
leader-lessons-solved = { $count ->
        [one] One lesson solved
       *[other] { $count } lessons solved
    }
leader-near-copy = see the note
leader-new-code-about = A new code stops the old one. Teams that have joined stay in.
leader-new-draw = Start with a new draw
leader-no-entry = Not handed in
leader-no-game = This team has no game going in Play.
leader-no-teams = No teams yet
leader-nobody-yet = Teams scan this code, or type the address into a browser. Each then gets a card here.
leader-not-connected = Not connected
leader-not-sent = This was not sent, because something that it uses cannot be read.
leader-nothing-to-see = There is nothing to see until this team opens its page.
leader-nothing-to-send = There is none for this game.
leader-on-screen = In “{ $screen }”
leader-on-tablet = This page on a tablet
leader-open-projector = Open the projector page
leader-own-code = QR code for the leader’s page
leader-own-code-about = Whoever scans this can lead the class. Keep it off the projector, and away from the teams.
leader-part-entry = Entry
leader-part-game = Game
leader-part-graph = Graph
leader-pause = Pause all screens
leader-paused = All teams’ screens are paused.
leader-phase = Phase
leader-projector-about = It shows the way in, the tournament, and any graph or game that you put on it. It can change nothing.
leader-projector-elsewhere = On another computer
leader-remove = Remove …
leader-remove-work = The strategies that it made in the browser are deleted.
leader-rename-team = Rename { $name }
leader-resume = Resume all screens
leader-room = Room
leader-send = Send to everyone …
leader-send-about = It opens on every team’s screen, and what they had open is kept. Teams that come later get it too.
leader-send-now = Send
leader-send-title = Send to everyone
leader-sent = “{ $title }” has reached { $have } of { $teams }. Those who come later get it too.
leader-settings = Settings
leader-show-game = Put the game on the projector
leader-show-graph = Put the graph on the projector
leader-show-own-code = Show the QR code
leader-stop-sending = Stop sending
leader-strength = Meter: { $strength }
leader-stuck = May be stuck
leader-stuck-about = A team may be stuck if it has had errors for { $errors } minutes, or has been at one lesson for { $lesson } minutes without solving it.
leader-stuck-in-lesson = { $minutes } min in this lesson
leader-stuck-with-errors = Errors for { $minutes } min
leader-study = Study
leader-study-open = A study is open. Each team finds its games under Play.
leader-tablet-about = Take the page with you round the room. Its key then crosses the network, so the class’s data cannot be deleted from there.
leader-take-off = Take it off the projector
leader-team-asks = { $name } asks for help.
leader-teams-ask = { $count ->
        [one] One asks for help
       *[other] { $count } ask for help
    }
leader-unreadable = A file that cannot be read
leader-waiting = { $minutes ->
        [0] Just asked
       *[other] Waiting { $minutes } min
    }

## The room, on a team’s page

room-ask-for-help = Ask for help
room-game-shown = Your game is on the projector
room-graph-shown = Your graph is on the projector
room-help-asked = The leader can see that you have asked for help.
room-help-cancel = Cancel help
room-paused = Time for a short pause
room-paused-about = Please look up and listen for a moment. Your work is safe, and you can go on right here afterwards.
