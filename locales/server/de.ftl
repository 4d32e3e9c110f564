## The class server

add-device = Handy oder Computer hinzufügen
address-unreadable = Gib die Adresse so ein, wie die Leitung sie zeigt, etwa 192.168.1.20:7650.
admit-other-networks = Andere Netze zulassen
all-graphs = Die Graphen aller Teams
at-line = Zeile { $line }: { $message }
cancel = Abbrechen
chances-caption = Die Chancen, die { $name } vor dem letzten Zug für sich gesehen hat.
class-address = Adresse
class-code = Beitrittscode
class-damaged = Die Liste der Klasse ist beschädigt ({ $detail }). Verschiebe diese Datei, um eine neue Klasse zu beginnen; die Abgaben bleiben.
class-full = Die Klasse ist mit { $limit } Teams voll.
class-kept-elsewhere = Der Ordner des Workshops kann nichts geheim halten, darum liegen Abgaben und Ergebnisse in { $folder }
class-state = { $closed ->
        [0] Die Teams können abgeben.
       *[1] Die Abgabe ist geschlossen.
    } { $revealed ->
        [0] Jedes sieht nur seinen eigenen Graphen.
       *[1] Alle sehen alle Graphen.
    }
class-steps = Höchstens Schritte je Zug
class-steps-about = Wer für einen Zug mehr braucht, verliert die Partie, damit niemand die Klasse aufhält. Hausregeln können weniger festlegen.
class-too-large = Die Liste der Klasse darf höchstens { $megabytes } MB groß sein.
close = Schließen
close-hand-ins = Abgabe schließen
delete = Löschen
delete-class = Daten der Klasse löschen
delete-class-about = Teams, Abgaben, Versionen, Studien und die Ergebnisse dieses Servers bleiben, bis du sie löschst.
delete-class-first = Daten der Klasse löschen …
delete-class-question = All das endgültig löschen?
deleted-entries = { $count ->
        [one] Eine Abgabe
       *[other] { $count } Abgaben
    }
deleted-nothing-else = Dateien, die nicht der Server geschrieben hat, bleiben.
deleted-results = { $count ->
        [one] Ein Turnier
       *[other] { $count } Turniere
    }
deleted-studies = { $count ->
        [one] Eine Studie
       *[other] { $count } Studien
    } mit { $games ->
        [one] einer Partie
       *[other] { $games } Partien
    }
deleted-teams = { $count ->
        [0] Der Beitrittscode
        [one] Ein Team, seine Schlüssel und der Beitrittscode
       *[other] { $count } Teams, ihre Schlüssel und der Beitrittscode
    }
deleted-versions = { $count ->
        [one] Eine hochgeladene Version
       *[other] { $count } hochgeladene Versionen
    }
download = Herunterladen
download-studies = Studien als CSV herunterladen
entry-being-checked = Version { $version } wird geprüft …
entry-forfeits = Sie scheitert im Spiel. Behebt den Fehler und gebt noch einmal ab.
entry-has-forfeited = Sie hat im letzten Turnier { $games } kampflos verloren.
entry-is = Version { $version } ist eure Abgabe
entry-left-out = Version { $version } spielt nicht mit
entry-left-out-about = Sie passt nicht zum Spiel oder zu den Regeln, wie sie jetzt sind. Gebt eine neue Version ab.
entry-none = Noch nichts abgegeben
field-opening = Zufallszüge
foreign-host = Nimm die Adresse aus Zahlen, die die Leitung zeigt.
foreign-origin = Nur die eigenen Seiten der Klasse dürfen das anfragen.
graph-hidden = Die Graphen anderer Teams bleiben geheim, bis die Leitung sie freigibt.
hand-in = Zum Abgeben exportieren
hand-in-as-us = Ja, abgeben
hand-in-now = Abgeben
hand-in-unsound = Das wurde nicht abgegeben. Eine frühere Version gilt weiter.
hand-ins-are-closed = Die Abgabe ist geschlossen. Bitte die Leitung, sie zu öffnen.
handed-in = Version { $version } von { $name } ist abgegeben.
handed-in-forfeits = Version { $version } von { $name } ist abgegeben, würde aber Partien kampflos verlieren.
has-signed-out = Ihr seid abgemeldet.
head-count = { $teams ->
        [one] Ein Team
       *[other] { $teams } Teams
    }, { $entries } abgegeben
hide-graphs = Graphen verbergen
is-thinking = { $name } überlegt …
join = Beitreten
join-title = Der Klasse beitreten
keep-entry = Abgabe behalten
leader-code-waiting = Die Leitung hat einen Code für euer Team erstellt. Nehmt diesen.
leader-page = Seite der Leitung
leave-class = Abmelden
leave-class-question = Diesen Browser abmelden? Zurück geht es nur mit einem Code von eurem Team oder der Leitung.
let-back-in = Wieder hereinlassen
limit-set = Die Grenze ist gesetzt.
line-progress = Zug { $shown } von { $all }
mend-files-first = Eine Datei im Ordner des Workshops hat einen Fehler. Behebe ihn und starte noch einmal.
name-still-saved = Der alte Name eines Teams steht noch in gespeicherten Ergebnissen. Der Server versucht weiter, ihn zu ändern. { $cause }
needs-leader-link = Diese Seite öffnet sich nur über den geheimen Link der Leitung, den der Server beim Start zeigt.
needs-projector-link = Öffne diese Seite über die Seite der Leitung.
needs-script = Diese Seite braucht JavaScript.
new-code = Neuer Code
new-game = Neue Partie
next-game = Nächste Partie
no-private-place = Weder dieser Ordner noch dein Benutzerprofil kann die Geheimnisse der Klasse vor anderen Benutzern schützen. Nimm einen Ordner auf der eigenen Festplatte dieses Computers.
no-such-page = Diese Seite gibt es nicht.
no-such-team = Dieses Team ist nicht mehr in der Klasse.
no-tournament-in-this-game = Seit das Spiel gewechselt wurde, gab es noch kein Turnier.
no-tournament-yet = Es wurde noch kein Turnier gestartet.
not-a-class = Was unter { $address } antwortet, ist keine playgraph-Klasse.
not-all-deleted = Nicht alles ließ sich löschen. Schließe die Datei, falls sie offen ist, und lösche noch einmal.
not-in-the-room = Dieser Computer ist nicht im Netz des Klassenservers. Bitte die Leitung, auf ihrer Seite „Andere Netze zulassen“ zu wählen.
only-on-servers-computer = Es wurde nichts gelöscht. Das geht nur an dem Computer, auf dem der Server läuft. Öffne die Seite der Leitung dort.
only-this-computer = Bisher kann sich nur dieser Computer verbinden.
open-hand-ins = Abgabe öffnen
opponent-gone = Diesen Gegner gibt es nicht mehr. Wähle einen anderen.
other-network-refused = Ein Computer in einem anderen Netz wurde abgewiesen. Gehört er einem Team, lass ihn zu. Den Code braucht er trotzdem.
other-networks-admitted = Computer in jedem Netz können sich verbinden.
phase-advised = Mit Rat
phase-after = Nachher
phase-before = Vorher
pick-up = Figur von { $named } aufnehmen
playing = Die Partien laufen …
port-unavailable = Port { $port } lässt sich nicht nutzen: { $detail }. Beende den anderen Server oder wähl mit --port einen anderen Port.
projector-page = Beamer-Seite
qr-code = QR-Code zum Beitreten
reconnecting = Der Server antwortet nicht. Neuer Versuch …
refuse-other-networks = Nur dieses Netz
remove-and-delete-games = Entfernen und Partien löschen
remove-and-keep-games = Entfernen und Partien mitzählen
remove-team = Entfernen
remove-team-about = Seine Abgabe wird zurückgezogen, und seine Geräte werden abgemeldet. In Ergebnissen heißt es dann „Entferntes Team { $number }“.
remove-team-in-study = Es hat in der laufenden Studie { $count ->
        [one] eine Partie
       *[other] { $count } Partien
    } gespielt. Wähle, ob die Studie sie weiter mitzählt.
remove-team-question = { $name } aus der Klasse entfernen?
rename = Umbenennen
replace-anyway = Trotzdem ersetzen
request-unreadable = Der Server kann diese Anfrage nicht lesen.
return-code-about = Dieser Code lässt ein Handy oder einen Computer als { $name } herein, innerhalb von { $minutes } Minuten. Er geht auch im installierten Programm.
return-code-replaces = Wird er benutzt, werden die anderen Geräte des Teams abgemeldet.
reveal-graphs = Graphen freigeben
results-that-stay = Diese Turniere wurden im Fenster oder auf der Kommandozeile gespielt. Sie bleiben, mit den Namen und Graphen der Teams darin:
rules-apply = Übernehmen
run = Turnier starten
screen-play = Spielen
see-why = Zeig warum
server-failed = Der Server kann nicht starten: { $detail }
server-lost-work = Der Server konnte das nicht abschließen. Versuch es noch einmal.
server-running = In diesem Ordner läuft schon ein Klassenserver.
server-trouble = Nichts wurde geändert, weil es auf dem Computer der Leitung ein Problem gibt. { $cause }
server-unreachable = Unter { $address } antwortet nichts. Prüfe die Adresse und frag, ob der Server für den Raum geöffnet ist.
show-graph = Graph zeigen
signed-out = Dieser Computer ist nicht bei der Klasse angemeldet. Tritt bei oder bitte die Leitung, euer Team wieder hereinzulassen.
stop-tournament = Turnier anhalten
study = Lernstudie
study-about = Alle spielen Partien ohne Rat, dann mit dem Coach, dann wieder ohne. Ergebnisse und Zeiten werden unter Pseudonymen gespeichert.
study-begin = Studie beginnen
study-download = Als CSV herunterladen
study-end = Studie beenden
study-end-question = Studie beenden? Unfertige Partien zählen nicht, und niemand kann weitermachen.
study-findings = Vorher und nachher
study-level = Stufe { $number }
study-progress = Gegen { $opponent }. Begonnen: { $begun }. Fertig: { $finished }. Die Zahlen gelten für die, die fertig sind.
study-running = Es läuft schon eine Studie. Beende sie zuerst.
study-score = Punkte im Mittel
study-seconds = Sekunden je Zug
study-thanks = Du hast alle Partien der Studie gespielt. Danke!
study-with = Studie: Partie { $number } von { $all }, mit dem Rat des Coachs.
study-without = Studie: Partie { $number } von { $all }, ohne Rat.
swap-seats = Plätze tauschen
tab-advice = Rat
table-before-new-rules = Seit diesem Turnier haben sich die Regeln geändert. Diese Abgaben wären jetzt nicht mehr dabei: { $names }
team-forfeits = würde kampflos verlieren
team-left-out = spielt nicht mit
team-name = Teamname
team-name-about = Den Namen sehen alle, also denkt euch einen aus. Gilt der Code für ein Team, das es schon gibt, braucht ihr keinen.
team-name-long = Ein Teamname darf höchstens { $limit } Zeichen haben.
team-name-needed = Euer Team braucht einen Namen.
team-name-taken = Es gibt schon ein Team „{ $name }“. Ist es eures, holt euch einen Code von seiner Seite oder von der Leitung.
team-removed = Entferntes Team { $number }
teams-only = Das kann nur ein Team.
the-computer = Der Computer
too-many-connections = Der Klassenserver hat zu viele Verbindungen. Schließe einige seiner Seiten und versuch es noch einmal.
too-many-guesses = Von diesem Computer kamen zu viele falsche Versuche. Warte { $seconds } s.
too-many-joins = Von diesem Computer sind zu viele Teams beigetreten. Warte { $seconds } s.
too-many-pages = Ein Team kann höchstens { $limit } Seiten offen haben. Schließt eine.
too-many-requests = Die Seiten eures Teams fragen zu schnell. Wartet { $seconds } s.
too-many-uploads = Das war viel auf einmal. Warte { $seconds } s.
too-many-versions = Ein Team kann höchstens { $limit } Versionen abgeben.
tool-versions = Versionen
tournament-running = Ein Turnier läuft. Halte es erst an oder warte sein Ende ab.
try-other-address = Kommt niemand durch, versuch eine andere Adresse:
upload-too-large = Der Server nimmt höchstens { $kilobytes } KB an.
upload-too-slow = Die Datei hat zu lange gebraucht. Versuch es noch einmal.
we-are-another-team = Wir sind ein anderes Team
would-hand-in-as = Dieser Computer ist als { $name } angemeldet. { $version ->
        [0] Ist das euer Team?
       *[other] Die Abgabe dieses Teams, Version { $version }, ersetzen?
    }
would-replace-working-entry = Das würde Partien kampflos verlieren. Darum hat es Version { $version } von { $name }, die funktioniert, nicht ersetzt.
wrong-code = Das ist nicht der Beitrittscode. Vergleich ihn mit dem, den die Leitung zeigt.
you-win = Du gewinnst!
your-turn = Du bist dran
