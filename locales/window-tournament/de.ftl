## The window: Tournament

ago-days = { $count ->
        [one] vor 1 Tag
       *[other] vor { $count } Tagen
    }
ago-hours = { $count ->
        [one] vor 1 Stunde
       *[other] vor { $count } Stunden
    }
ago-minutes = vor { $count } Min.
ago-now = gerade eben
chance-differs = Diese Strategie nutzt Zufall, darum weichen ihre Punkte hier von denen in der Partie ab.
change = Ändern
class-server = Klassenserver
drop-hint = Du kannst auch einen Ordner mit Abgaben, eine Turnierdatei oder gespeicherte Ergebnisse auf dieses Fenster ziehen.
earlier = Frühere Turniere
earlier-about = Nr. { $number } · { $players } Spieler
earlier-damaged = Lässt sich nicht öffnen. Wähle es, um den Grund zu sehen.
earlier-hint = Hake zwei oder mehr an, um zu sehen, wie jedes Team gewachsen ist.
earlier-tick = { $folder } vergleichen
earlier-unfinished = Nicht zu Ende gespielt
field-games-about = So viele Partien spielt jede Paarung. Jede Seite beginnt die Hälfte.
field-opening-about = Jede Partie beginnt mit so vielen zufälligen Zügen, damit die Partien verschieden sind.
field-seed = Zufallszahl
field-seed-about = Sie bestimmt allen Zufall, also ergibt dieselbe Zahl dieselben Partien. In Berichten heißt sie Startwert.
folder-still-empty = Der Ordner { $folder } ist noch leer. Strategien erscheinen hier, sobald sie abgegeben werden.
forbid-blocks = Diese Blöcke verbieten
forbid-kinds = Diese Arten und Strategien verbieten
forbid-scripts = Blöcke mit Skript
forbid-search = Vorausschauen (Suche)
games-done = { $done } von { $total }
listed-in = Aus { $file }
measuring-progress = Jedes Team trifft auf die Vergleichsgegner …
new-workshop = Neuer Workshop
no-browser = Der Bericht ist gespeichert, aber es ließ sich kein Browser dafür starten.
no-earlier = Jedes Turnier wird hier aufbewahrt, mit einer Kopie jedes Spielers.
no-limit = wie üblich
open = Öffnen
open-report = Bericht zum Drucken
opening-results = Die Ergebnisse werden geöffnet …
page-back = Frühere
page-forward = Spätere
pairings-and-games = Paarungen und Partien
plan = { $players } Spieler, { $games }
play-the-rest = Den Rest spielen
preparing-show = Die Vorführung wird vorbereitet …
results-not-saved = Die Ergebnisse ließen sich nicht ganz speichern. { $cause }
rules-forbid = Verboten: { $names }.
rules-none = Alles ist erlaubt.
rules-of-folder = Für den ganzen Ordner
rules-of-folder-about = Sie gelten für alle, die hier bauen, und für die Abgaben. Sie stehen in { $file }.
rules-of-tournament = Für dieses Turnier
rules-of-tournament-about = Sie gelten zusätzlich zu den Regeln für alle und werden mit dem Turnier gespeichert.
rules-steps = Höchstens { $steps } Schritte pro Zug.
rules-usual = Üblich im Workshop
run-as-show = Als Vorführung starten
run-as-show-about = Für den Beamer: Die Runden erscheinen nacheinander, der Sieger zuletzt.
save-entrant-first = Speichere zuerst „{ $name }“: Eine Turnierdatei nennt ihre Spieler mit ihren Dateien.
saved-as = Gespeichert als { $file }
show-back = Zurück
show-keys = Leertaste: weiter · Pfeile: ein Schritt · Eingabe: vorspringen
show-leave = Beenden
show-next = Weiter
show-pause = Pause
show-play = Abspielen
show-progress = Fortschritt zeigen
show-skip = Vorspringen
skipped-here = Übersprungen. { $reason }
start-show = Vorführung starten
still-busy = Warte auf die laufende Arbeit oder brich sie ab.
tick-all = Alle
tick-none = Keine
tick-two = Hake mindestens zwei Spieler an.
to-results = Letzte Ergebnisse
to-setup = Aufstellung
too-many-for-window = Das Fenster spielt höchstens { $most } dieser Partien. Für mehr gibt es den Befehl playgraph tournament.
unticked = In der Aufstellung nicht angehakt.
what-if-running = Das Feld trifft sich in anderen Märkten wieder …
who-plays = Wer spielt mit?
working-in = Ordner: { $folder }
writing-report = Der Bericht wird geschrieben …
