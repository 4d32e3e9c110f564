## The class server: a team's Class screen, the class's results, and the projector

all-pairings = All pairings
download-version = Download version { $number }
graph-of = The graph of { $name }
open-copy = Open a copy
open-copy-of-version = Open a copy of version { $number }
replay-play = Watch it
version-named = Version { $number }: { $name }
all-graphs-about = The leader has revealed the graphs. Look at any of them, or open a copy and build on it.
class-results = Results
class-tournament-begun = The class’s tournament has begun. You can watch it under “Class”.
class-tournament-over = New results under “Class”
class-tournament-running = The tournament is running
device-code-cancels = Any code that your team made before no longer works.
handed-in-as = “{ $name }” is handed in, as version { $version }.
handed-in-as-forfeiting = “{ $name }” is handed in, as version { $version }, but it would forfeit games.
is-handed-in = Handed in
leader-sees-work = The leader can see your work.
leader-sees-work-about = The leader can see what you build and play, and can show it on the projector. Other teams see your graph only if the leader shows or reveals it.
leave-class-now = Yes, sign out
open-can-be-entry = “{ $name }” is open in Build. Hand it in to take part in the class’s tournament.
open-is-entry = “{ $name }” is open in Build, and plays just like your entry.
open-is-not-entry = “{ $name }” is open in Build. It is not handed in as it is now.
our-team = Our team
understood = OK
