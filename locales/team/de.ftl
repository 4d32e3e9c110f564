## The class server: a team's Class screen, the class's results, and the projector

all-pairings = Alle Paarungen
download-version = Version { $number } herunterladen
graph-of = Der Graph von { $name }
open-copy = Kopie öffnen
open-copy-of-version = Kopie öffnen von Version { $number }
replay-play = Abspielen
version-named = Version { $number }: { $name }
all-graphs-about = Die Leitung hat die Graphen freigegeben. Seht sie euch an, oder öffnet eine Kopie und baut daran weiter.
class-results = Ergebnisse
class-tournament-begun = Das Turnier der Klasse hat begonnen. Unter „Klasse“ könnt ihr zusehen.
class-tournament-over = Neue Ergebnisse unter „Klasse“
class-tournament-running = Das Turnier läuft
device-code-cancels = Ein Code, den euer Team vorher erstellt hat, gilt nicht mehr.
handed-in-as = „{ $name }“ ist abgegeben, als Version { $version }.
handed-in-as-forfeiting = „{ $name }“ ist abgegeben, als Version { $version }, würde aber Partien kampflos verlieren.
is-handed-in = Abgegeben
leader-sees-work = Die Leitung kann eure Arbeit sehen.
leader-sees-work-about = Die Leitung sieht, was ihr baut und spielt, und kann es auf dem Beamer zeigen. Andere Teams sehen euren Graphen nur, wenn die Leitung ihn zeigt oder freigibt.
leave-class-now = Ja, abmelden
open-can-be-entry = „{ $name }“ ist unter „Bauen“ geöffnet. Gebt die Strategie ab, um beim Turnier der Klasse mitzumachen.
open-is-entry = „{ $name }“ ist unter „Bauen“ geöffnet und spielt genau wie eure Abgabe.
open-is-not-entry = „{ $name }“ ist unter „Bauen“ geöffnet und so noch nicht abgegeben.
our-team = Unser Team
understood = OK
