# Die Meldungen von playgraph. Der Wortlaut eines Blocks steht in seiner Datei unter blocks/.

## Files and numbers

cannot-read = Das lässt sich nicht lesen: { $cause }
cannot-write = Hier lässt sich nicht speichern: { $cause }
io-not-found = Diese Datei oder diesen Ordner gibt es nicht.
io-denied = Es ist geschützt oder in einem anderen Programm geöffnet.
io-full = Der Datenträger ist voll.
io-is-folder = Das ist ein Ordner, keine Datei.
io-not-folder = An der Stelle eines Ordners liegt eine Datei.
io-other = { $detail }.
file-too-large = Die Datei ist größer als die Grenze von 2 MB.
file-wiped = Die Datei ist beschädigt: Sie enthält nur Nullbytes.
file-not-text = Das ist keine Textdatei. Speichere sie als reinen Text in UTF-8.
file-empty = Die Datei ist leer.
folder-without-files = Der Ordner enthält keine YAML-Dateien.
format-too-new = Die Datei hat Format { $found }, dieses playgraph kennt nur Format { $known }. Installiere ein neueres playgraph.
yaml-syntax = Das ist kein gültiges YAML: { $detail }. Prüfe die Einrückung, die Klammern und ob nach jedem Doppelpunkt ein Leerzeichen steht. Text mit Doppelpunkt braucht Anführungszeichen.
yaml-too-deep = Die Datei ist tiefer verschachtelt als die Grenze von { $limit } Ebenen.
yaml-alias-too-large = Die Aliase der Datei ergeben mehr als die Grenze von 2 MB.
yaml-two-documents = Hier beginnt ein zweites Dokument. Jedes gehört in eine eigene Datei.
yaml-key-not-word = Ein Schlüssel muss ein Wort sein, keine Liste oder Zuordnung.
key-twice = „{ $key }“ kommt doppelt vor.
unknown-key = Unbekannter Schlüssel „{ $key }“.
missing-key = „{ $key }“ fehlt.
expected-map = Hier werden Einträge der Form „Schlüssel: Wert“ erwartet.
expected-list = Hier wird eine Liste erwartet, etwa [a, b].
expected-word = Hier wird ein einzelnes Wort oder eine Zahl erwartet.
expected-position = Hier werden zwei Zahlen erwartet, etwa [240, 80].
unknown-choice = „{ $value }“ steht nicht zur Wahl.
not-a-number = „{ $value }“ ist keine Zahl.
ambiguous-number = „{ $value }“ ist mehrdeutig. Meinst du { $large } oder { $small }? Schreib eines davon.
not-whole = „{ $value }“ ist keine ganze Zahl von { $least } bis { $most }.
did-you-mean = { $complaint } Meintest du „{ $name }“?
choose-from = { $complaint } Zur Wahl stehen: { $names }.
no-threads = Die Threads lassen sich nicht starten: { $detail }.

## Games and players

game-connect-four = Vier gewinnt
game-tic-tac-toe = Tic-Tac-Toe
move-in-connect-four = Spalte { $name }
move-in-tic-tac-toe = Feld { $name }
unknown-game = Unbekanntes Spiel „{ $name }“.
move-illegal = Zug Nummer { $number }, „{ $name }“, ist nicht erlaubt. Erlaubt sind: { $legal }.
move-after-end = Zug Nummer { $number }, „{ $name }“, kommt nach dem Ende der Partie.
game-is-over = Die Partie ist zu Ende, es gibt keinen Zug mehr.
unknown-player = „{ $name }“ ist weder eine Datei noch eine mitgelieferte Strategie noch eine Engine.
bad-simulations = Die Zahl der Simulationen liegt außerhalb der Grenzen: { $cause }
engine-not-strategy = „{ $name }“ ist eine Engine, hier wird eine Strategie gebraucht.
engine-needs-open-game = MCTS kann { $game } nicht spielen, weil dort verdeckt gewählt wird.
too-many-steps = Die Strategie hat die Grenze von { $limit } Schritten in einem Zug überschritten.
all-vetoed = Alle Züge waren verboten.

## The checker

tournament-not-strategy = Das ist eine Turnierdatei, keine Strategie.
strategy-not-tournament = Das ist eine Strategie, keine Turnierdatei.
knob-out-of-range = Der Wert des Reglers muss zwischen min und max liegen.
unknown-knob = Unbekannter Regler „{ $name }“.
no-blocks = Es gibt noch keine Blöcke.
no-start = Kein Block ist der Start.
unknown-node = Es gibt keinen Knoten „{ $name }“.
unknown-block = Unbekannter Block „{ $name }“.
unknown-exit = { $block } hat keinen Ausgang „{ $name }“.
unknown-parameter = { $block } hat keinen Parameter „{ $name }“.
missing-parameter = { $block } braucht den Parameter „{ $name }“.
bad-parameter = Parameter „{ $name }“: { $cause }
needs-loop = „{ $name }: { $value }“ geht nur innerhalb einer Schleife { $block } im selben Graphen.
unreachable = „{ $node }“ ist unerreichbar: Vom Start führt keine Leitung hin, der Block läuft also nie.
cycle = Die Leitungen bilden einen Kreis durch { $nodes }. Zum Wiederholen gibt es for-each-direction und for-each-move.
inside-and-outside = „{ $node }“ ist innerhalb und außerhalb einer Schleife erreichbar. Nimm für beides je einen eigenen Block.
wrong-game-block = { $block } geht nur in { $games }, das Spiel dieser Strategie ist aber { $game }.
wrong-game-strategy = „{ $name }“ ist eine Strategie für { $own }, das Spiel hier ist aber { $game }.
missing-strategy = Die Strategie „{ $name }“ fehlt: Sie ist kein Teil dieser Datei, liegt nicht daneben und wird nicht mitgeliefert.
broken-strategy = Die Strategie „{ $name }“ lässt sich nicht lesen.
uses-itself = „{ $name }“ nutzt sich selbst. Das darf keine Strategie.
uses-itself-through = „{ $name }“ nutzt sich selbst, über „{ $other }“. Das darf keine Strategie.
nested-too-deep = Schleifen und Teilstrategien sind tiefer verschachtelt als die Grenze von { $limit }.
too-many-blocks = Mit allem, was sie nutzt, überschreitet die Strategie die Grenze von { $limit } Blöcken.
block-without-code = Der Block { $name } geht in diesem Spiel nicht.
wording-syntax = Der Wortlaut ist kein gültiges Fluent: { $detail }
warning = Warnung: { $message }
check-passed = { $file }: in Ordnung
check-failed = { $file }: { $count } Fehler

## Blocks: categories, and the words that several share

category-score = Punkte geben
category-board = Aufs Brett schauen
category-turn = Nach dem Zug fragen
category-imagine = Vorausdenken
category-flow = Wiederholen und kombinieren
word-next = weiter
word-error = Fehler
word-yes = ja
word-no = nein
word-win = Sieg
word-game-over = Spielende
word-blocked = besetzt
word-none = keiner
word-one = einer
word-two = zwei
word-three = drei
word-each = jeweils
word-done = fertig
word-how = Wie
word-value = Wert
word-points = Punkte
word-turn = Zug
word-who = Wer
word-direction = Richtung
word-strategy = Strategie
word-weight = Gewicht
word-card = Karte
word-increase = erhöhen
word-decrease = senken
word-set = setzen
word-multiply = malnehmen
word-me = ich
word-opponent = mein Gegner
word-mover = der Ziehende
word-waiter = der Wartende
word-current = diese Richtung
word-west = Westen
word-east = Osten
word-south = Süden
word-south-west = Südwesten
word-south-east = Südosten
word-north-west = Nordwesten
word-north-east = Nordosten
reference-title = Blöcke
reference-intro = Diese Seite schreibt `playgraph blocks` aus den Deklarationen in `blocks/`.
reference-exits = Ausgänge: { $names }
reference-games = Nur in: { $names }
reference-number = eine Zahl
reference-whole = eine ganze Zahl von { $least } bis { $most }
reference-strategy = der Name einer Strategie
reference-required = Pflicht
reference-default = Vorgabe `{ $value }`
example = Beispiel: { $position }, „{ $sentence }“ für Zug { $rated } { $result }.
example-at-start = am Anfang
example-after = nach { $moves }
example-result = endet bei „{ $exit }“ mit { $score } Punkten
example-veto = verbietet ihn

## Scores and advice

veto = verboten
best = bester
no-reasons = kein Block hat die Punkte geändert
steps-left-out = … und { $count } weitere Schritte, die nicht gezeigt werden.
position-open = Spieler { $seat } ist am Zug. Erlaubt sind: { $legal }.
position-won = Die Partie ist zu Ende: Spieler { $seat } hat gewonnen.
position-drawn = Die Partie ist zu Ende: unentschieden.
advise-needs-engine = „{ $name }“ gibt keinen Rat. Nimm mcts:N oder net:N.
column-move = Zug
column-score = Punkte
column-visits = Besuche
column-depth = Tiefe
column-lines = Wege
no-window = Das Fenster lässt sich nicht öffnen: { $cause } Diese Befehle gehen ohne Fenster: { $commands }. Siehe playgraph --help.
built-without-window = Dieses Programm wurde ohne Fenster gebaut.

## Tournaments

system-all-vs-all = Jeder gegen jeden
system-league = Liga
system-knockout = K.-o.-System
system-all-vs-all-rules = Jeder trifft jeden. Ein Sieg gibt 1 Punkt, ein Remis ½.
system-league-rules = Jeder trifft jeden. Sieg: 3 Punkte, Remis: 1.
system-knockout-rules = Die Paarungen werden ausgelost. Wer gewinnt, kommt weiter und erhält einen Punkt.
unknown-tournament = Das ist weder eine Datei noch ein Ordner noch ein mitgeliefertes Turnier.
unknown-forbid = „{ $name }“ ist weder ein Block noch eine mitgelieferte Strategie.
forbidden = Hier wird „{ $name }“ benutzt, und das verbieten die Hausregeln.
games-odd = Die Zahl der Partien muss gerade sein, damit jeder die Hälfte beginnt. Nimm { $more } statt { $games }.
opening-too-long = In diesem Spiel kann eine Eröffnung höchstens { $most } Züge haben.
no-entrants = Es gibt keine Teilnehmer. Ein Turnier braucht mindestens zwei.
one-entrant = Es gibt nur einen Teilnehmer, { $name }. Ein Turnier braucht mindestens zwei.
too-many-entrants = Es sind mehr Teilnehmer als die Grenze von { $limit }.
too-many-games = Das ergibt { $games } Partien, mehr als die Grenze von 100 Millionen.
uses-other-entrant = { $name } nutzt { $file }, die Datei eines anderen Teilnehmers ({ $other }).
left-out = Nicht dabei: { $error }
results-in-the-way = Dieser Ordner enthält die Ergebnisse eines anderen Turniers. Wähle einen anderen Ordner oder ergänze --overwrite.
results-summary = { $game } · { $system } · { $games } · Startwert { $seed }
count-games = { $count ->
    [one] 1 Partie
   *[other] { $count } Partien
  }
note-incomplete = Das Turnier wurde vorzeitig beendet. Die Tabelle zählt die fertigen Partien.
note-forfeits = { $name } hat { $games } kampflos verloren: { $reason }
note-repeats = In { $count ->
    [one] 1 Paarung
   *[other] { $count } Paarungen
  } war mindestens jede zweite Partie eine Wiederholung. Zufällige Eröffnungszüge (opening: 2) sorgen für Abwechslung.
round-number = Runde { $number }
round-quarter-finals = Viertelfinale
round-semi-finals = Halbfinale
round-final = Finale
byes = Freilos in der ersten Runde: { $names }
wins = { $name } gewinnt
wins-by-lot = { $name } gewinnt durch Los
forfeits = { $name } verliert kampflos: { $reason }
draw = Unentschieden
standings = Tabelle
pairings = Paarungen
column-rank = Platz
column-name = Spieler
column-points = Punkte
column-played = Partien
column-won = Siege
column-drawn = Remis
column-lost = Niederlagen
column-round = Runde
column-against = Gegen
column-result = Siege – Remis – verloren
column-distinct = Verschiedene Partien

## Scripts, patterns and pins

script-syntax = Das Skript hat einen Fehler: { $detail }
script-error = { $detail }
script-score = Die Punktzahl muss eine endliche Zahl bleiben.
script-exit = Das Skript hat „{ $word }“ geantwortet, seine Ausgänge sind aber: { $exits }.
block-failed = Der Block { $name } ist gescheitert: { $cause }
broken-block = Der selbst gebaute Block „{ $name }“ lässt sich nicht lesen.
block-name-taken = „{ $name }“ heißt schon ein mitgelieferter Block. Wähle einen anderen Namen.
too-many-exits = Ein Block hat höchstens { $limit } Ausgänge, jeder mit eigenem Namen.
parameter-not-for-scripts = Der Parameter „{ $name }“ muss eine Zahl, eine Auswahl oder ein Text sein und darf nicht wie eine Variable des Skripts heißen.
wire-to-note = Eine Notiz hat keine Leitungen.
bad-pattern = „{ $value }“ ist kein Muster. Es braucht ein x und höchstens { $reach } Felder davon entfernt nur m, t, e, p und Punkte.
pin-needs-move = Ein Merker braucht genau einen Zug, unter „play“ oder „avoid“.
pin-play = { $place }: soll hier spielen
pin-avoid = { $place }: soll hier nicht spielen
pin-broken = Der Merker nach „{ $moves }“ ist nicht erfüllt. { $wish }.
pin-unknown = Dieser Merker lässt sich nicht prüfen: { $cause }
category-memory = Zahlen merken
category-extra = Blöcke mit Skript
word-nobody = niemand
reference-pattern = Reihen von oben, getrennt durch `/`: `x` Landefeld, `m` meiner, `t` gegnerischer, `e` leer, `p` jetzt spielbar, `.` beliebig
reference-text = beliebiger Text
reference-search = Er gilt als Suche, die ein Turnier verbieten kann.
reference-graph = Er ist ein Graph aus einfacheren Blöcken, der sich im Editor öffnen lässt.
reference-script = Er ist ein Skript.

## The canvas

start = Start
tag-off = aus
tag-their-turn = Gegner dran
note-empty = Schreib rechts deine Notiz …
new-part = teil
read-only-graph = Dieser Graph gehört zu einer anderen Strategie oder einem Block. Du kannst ihn nur ansehen.
refused-cycle = Diese Leitung liefe im Kreis. Zum Wiederholen gibt es „Für jede Richtung“ und „Für jeden Zug“.
refused-astride = Ein Block kann nicht zugleich in einer Schleife oder Regel und außerhalb liegen. Nimm für beides je eine Kopie.
refused-no-exit = Dieser Block hat keinen Ausgang und passt daher nicht in eine Leitung.
nothing-to-paste = In der Zwischenablage sind keine Blöcke.
group-needs-one-entry = Wähle Blöcke aus, die verbunden sind und nur einen Eingang haben.
group-needs-one-exit = Eine Teilstrategie hat nur einen Ausgang. Wähle auch die Blöcke aus, zu denen die anderen Leitungen führen.
group-needs-loop = „Diese Richtung“ braucht ihre Schleife. Wähle auch den Schleifenblock aus.
group-may-differ = Gruppiert. Prüfe die Punkte: Eine Teilstrategie zählt ab 0 auf ihrem eigenen Brett, und nach ihr geht es immer weiter.
name-needed = Gib einen Namen ein.
name-taken = Der Name „{ $name }“ ist schon vergeben.
part-in-use = „{ $name }“ wird noch genutzt. Lösche zuerst die Blöcke, die es nutzen.

## Lessons and lists of players

goal-needs-test = Ein Ziel braucht „win“, „like“ oder beides.
lesson-foreign-block = „{ $name }“ gehört nicht zu den Blöcken dieser Lektion.
lesson-wins = Du hast { $won } von { $games } Partien gegen { $name } gewonnen. Das Ziel sind { $needed }.
lesson-no-slip = In { $games } Partien war jeder Zug richtig.
lesson-slip = Sieh dir die Stellung an. { $place } ist dort der falsche Zug, aber deine Strategie könnte ihn spielen.
lesson-unsolved = Die Lösung erreicht das Ziel nicht. { $cause }
group-listed = Aus der Turnierdatei
group-own = Deine Strategien
group-bundled = Mitgeliefert
group-engines = Engines
about-unsaved = Wie unter „Bauen“, noch nicht gespeichert
about-random = Spielt irgendeinen Zug
about-mcts = Probiert vor jedem Zug { $simulations } Partien
about-starter = Spielt in die Mitte
about-average-joe = Baut eigene Reihen
about-empathic-joe = Achtet auch auf deine Reihen
about-watchdog = Gewinnt und blockiert
about-chaos-ai = Stellt Fallen
about-fox = Baut offene Reihen, verschenkt nichts
about-owl = Rechnet vier Züge voraus
about-dragon = Rechnet acht Züge voraus
picture-ending = Der Dateiname muss auf .svg oder .png enden.
picture-failed = Das Bild lässt sich nicht zeichnen. { $detail }
unknown-part = Es gibt keinen Teil „{ $name }“.
export-over-source = Aus dieser Datei besteht die Strategie. Exportiere sie unter einem anderen Namen.
saved-as = Gespeichert als { $file }

## The window

no-display = Es gibt keinen Bildschirm.
display-unreachable = Der Bildschirm antwortet nicht, oder die Bibliotheken für X11 oder Wayland fehlen.
screen-build = Bauen
screen-play = Spielen
screen-tournament = Turnier
screen-learn = Lektionen
close = Schließen
cancel = Abbrechen
preferences = Einstellungen
help = Maus und Tasten
language = Sprache
colours = Farben
size = Größe von allem, für den Beamer
as-system = Wie das System
light = Hell
dark = Dunkel
key-drag = Fläche ziehen · Mausrad
does-drag = Ansicht verschieben · zoomen
key-shift-drag = Umschalt + ziehen · rechts ziehen
does-shift-drag = Blöcke mit einem Rahmen auswählen
key-double-click = Doppelklick · Eingabe
does-double-click = In eine Teilstrategie schauen; Esc führt zurück
key-tab = Tab · Eingabe
does-tab = Zu jedem Knopf oder Brett gehen · drücken; auf dem Brett gelten die Pfeile
key-arrows = Pfeile · mit Umschalt · mit Strg
does-arrows = Block auswählen · weitere auswählen · Auswahl verschieben
key-add = A
does-add = Block nach dem ausgewählten einfügen
key-wire = 1 bis 9
does-wire = Leitung von diesem Ausgang: dann Pfeile und Eingabe, A für einen neuen Block oder Entf zum Lösen. Beim Spielen: diesen Zug machen
key-inspect = F2
does-inspect = Zu den Einstellungen des Blocks gehen
key-delete = Entf
does-delete = Ausgewählte Blöcke oder Leitung löschen
key-block = S · O · B
does-block = Hier starten · aus- oder einschalten · Haltepunkt
key-view = T · F · + · −
does-view = Aufräumen · alles zeigen · vergrößern · verkleinern
key-step = Komma · Punkt
does-step = Im Ablauf einen Schritt zurück · vor
key-undo = Strg + Z · Y
does-undo = Rückgängig · wiederholen
key-copy = Strg + C · X · V · D · A · G
does-copy = Kopieren · ausschneiden · einfügen · verdoppeln · alles auswählen · gruppieren
key-files = Strg + N · O · S
does-files = Neu · öffnen · speichern
key-screens = Strg + 1 bis 5
does-screens = Bauen · Spielen · Turnier · Lektionen

## Opening and saving

new = Neu
open = Öffnen
save = Speichern
more = Mehr …
more-title = Anders speichern
save-as = Unter neuem Namen speichern
save-as-about = Die alte Datei bleibt, wie sie ist.
hand-in = Zum Abgeben exportieren
hand-in-about = Eine Datei, in der alle Teilstrategien und eigenen Blöcke stecken.
save-picture = Als Bild speichern
save-picture-about = Der Graph als PNG oder SVG.
save-title = Gib deiner Strategie einen Namen
open-title = Öffnen
my-strategy = Meine Strategie
my-version = Mein { $name }
name = Name
folder = Ordner
folder-up = Einen Ordner höher
file-is = Die Datei heißt dann { $file }.
no-strategies-here = Hier sind noch keine Strategien gespeichert.
folder-as-tournament = Turnier mit diesem Ordner
name-is-bundled = Der Name „{ $name }“ gehört schon zu playgraph. Wähle einen anderen.
choose-other-folder = { $cause } Wähle einen anderen Ordner.
opened-as-copy = Als Kopie geöffnet, ohne das, was sich nicht lesen ließ. { $cause }
autosave-failed = Ungespeichertes übersteht keinen Absturz. { $cause }
save-first-title = Änderungen speichern?
save-first = „{ $name }“ hat Änderungen, die nicht gespeichert sind.
do-not-save = Nicht speichern
replace-title = Datei ersetzen?
file-exists = Die Datei { $file } gibt es schon.
file-changed = { $file } wurde geändert, seit die Datei hier geöffnet wurde.
replace = Ersetzen
other-name = Anderen Namen wählen
rescue-title = Die Datei lässt sich nicht öffnen
rescue = Es gibt eine Kopie der letzten heilen Fassung.
rescue-accept = Diese Fassung öffnen
restore-title = Ungespeicherte Arbeit gefunden
restore = „{ $name }“ hatte ungespeicherte Änderungen, als playgraph zuletzt endete.
restore-accept = Zurückholen
throw-away = Wegwerfen
later = Später

## Build

undo = Rückgängig
redo = Wiederholen
delete = Löschen
tidy = Aufräumen
zoom-in = Vergrößern
zoom-out = Verkleinern
fit = Alles zeigen
empty-title = Zieh einen Block hierher
empty-about = Deine Strategie gibt jedem Zug Punkte und spielt den Zug mit den meisten.
hint-idle = Zieh von einem Punkt, um zu verbinden. Klicke rechts auf eine Punktzahl, um den Grund zu sehen.
hint-wiring = Wähle nun den nächsten Block, hier oder links, oder klicke auf eine freie Stelle.
hint-read-only = Diesen Graphen kannst du ansehen, aber nicht ändern. Esc führt zurück.
more-problems = +{ $count } weitere
plain-unreachable = Vom Start führt keine Leitung zu diesem Block, er läuft also nie.
plain-needs-loop = „Diese Richtung“ geht nur in „Für jede Richtung“. Wähle eine Richtung oder füge die Schleife ein.
plain-no-start = Verbinde den Start mit dem ersten Block.
search-blocks = Blöcke suchen
nothing-found = Dazu passt kein Block.
choose-block = Welcher Block kommt hierhin?
choose-strategy = Wessen Punkte sollen zählen?
new-block = Block schreiben
own-block = Ein eigener Block
my-block = mein-block
script-about = Das Skript, in Rhai, kann score ändern. Es liest seine Parameter, column, row, legal, turn, i_would_win, they_would_win und board.at(column, row), das "me", "opponent", "empty" oder "outside" ergibt. Sein letzter Wert wählt den Ausgang: true, false oder der Name eines Ausgangs.
block-saved = Gespeichert als { $file }. Der Block steht am Ende der Liste.
tab-strategy = Strategie
tab-block = Block
tab-why = Warum?
tab-pins = Merker
my-turn = Ich bin dran
has-won = hat gewonnen
working = Ich rechne …
imagined-my-turn = Gedacht: ich bin dran
imagined-their-turn = Gedacht: Gegner ist dran
take-back = Zurücknehmen
random-position = Zufällige Stellung
clear-board = Zurück zum Anfang
score-of = Punkte für { $place }
strategy-about = Die Blöcke laufen einmal für jeden möglichen Zug, und der Zug mit den meisten Punkten wird gespielt. Mach oben Züge, um andere Stellungen zu testen.
idea = Die Idee in einer Zeile
author = Gebaut von
no-move = Wenn alle Züge verboten sind
no-move-random = irgendeinen spielen
no-move-forfeit = aufgeben
parts = Teilstrategien
part-name = Name dieser Teilstrategie
part-about = Sie bewertet den Zug für sich, ab 0. Der Block, der sie nutzt, addiert diese Punkte.
foreign-about = Das ist eine andere Strategie. Um sie hier zu ändern, geh zurück und wähle „Eigene Kopie machen“.
block-body-about = So ist der Block gebaut. Seine eigenen Punkte sind seine Antwort: Über 0 heißt ja, oder sie sind die Anzahl. Du kannst diese Blöcke kopieren.
go-back = Zurück
wire = Leitung
insert-block = Block einfügen
count-blocks = { $count } Blöcke
group = Zur Teilstrategie gruppieren
switch-off-or-on = Aus- oder einschalten
switch-off = Ausschalten
switch-on = Einschalten
duplicate = Verdoppeln
make-start = Hier starten
look-inside = Hineinschauen
adopt = Eigene Kopie machen
open-script = Skript öffnen
set-breakpoint = Haltepunkt setzen
remove-breakpoint = Haltepunkt entfernen
remove-parameter = „{ $name }“ entfernen
label = Eigene Beschriftung
tip-skipped = „{ $exit }“ hat keine Leitung. Dort endet der Weg und überspringt „{ $rule }“.
tip-mend = „{ $exit }“ damit verbinden
brush-mine = meiner
brush-theirs = gegnerischer
brush-empty = leer
brush-playable = jetzt spielbar
brush-any = egal

## Why this move?

why-about = Klicke oben auf eine Punktzahl oder wähle hier einen Zug, um zu sehen, woher die Punkte kommen.
why-needs-strategy = Die Strategie kann noch nicht laufen. Sie braucht einen ersten Block und darf keine roten Zeichen haben.
more-reasons = … und { $count } weitere
compare-with = Vergleichen mit
compare-lead = { $better } schlägt { $worse } um { $lead } Punkte.
compare-level = { $better } und { $worse } liegen gleichauf.
compare-veto = { $better } schlägt { $worse }: Dieser Zug ist verboten.
compare-about = Gründe, die beide haben, sind weggelassen.
step-through = Schritt für Schritt
step-of = Schritt { $step } von { $steps }
step-first = Erster Schritt
step-back = Schritt zurück
step-forward = Schritt vor
step-over = Schleife oder Teilstrategie überspringen
step-run = Bis zum nächsten Haltepunkt
back-to-sum = Zurück zur Summe
fact-exit = Ausgang
fact-score = Punkte
fact-move = Aktueller Zug
fact-mover = Wer ist dran
fact-imagined = Gedachte Züge
score-change = von { $before } auf { $after }
pin-it = Diese Stellung merken
should-play = Soll hier spielen
should-not = Soll nicht
pin-holds = Erfüllt
pin-fails = Nicht erfüllt
pin-waits = Nicht geprüft
remove-pin = Merker entfernen
pins-about = Ein Merker ist eine Stellung, in der du den richtigen oder einen falschen Zug kennst. Er wird nach jeder Änderung geprüft. Setze ihn unter „Warum?“.

## Lessons in the window

learn-intro = Kurze Aufgaben mit jeweils wenigen Blöcken. Deine Strategie spielt wirklich, um zu zeigen, dass sie funktioniert.
solved = Gelöst
hint = Tipp
next-hint = Nächster Tipp
test-it = Testen
next-lesson = Weitere Lektionen
leave-lesson = Lektion verlassen, Graph behalten
lesson-solved = Geschafft! { $detail }
lesson-not-yet = Noch nicht. { $detail }

## Play

you = Du
person = Ein Mensch
about-person = Spielt per Klick
player-number = Spieler { $number }
seat-first = Beginnt
seat-second = Zieht danach
choose-player = Wer spielt?
your-turn = Du bist dran
you-win = Du gewinnst!
is-thinking = { $name } überlegt …
is-to-move = { $name } ist dran
player-has-errors = „{ $name }“ kann noch nicht spielen. Behebe die roten Zeichen unter „Bauen“ oder wähle einen anderen Spieler.
new-game = Neue Partie
swap-seats = Plätze tauschen
pause = Pause
resume = Weiter
why-that-move = Warum dieser Zug?
position-to-build = Stellung unter „Bauen“ öffnen
moves = Züge
scores-caption = Die Punkte, die { $name } vor dem letzten Zug vergeben hat. Klicke darauf, um zu sehen, warum.
chances-caption = Die Chancen, die { $name } vor dem letzten Zug für sich gesehen hat.

## Tournament

field-games = Partien
field-games-about = So viele Partien spielt jede Paarung. Jede Seite beginnt die Hälfte.
field-opening = Zufallszüge
field-opening-about = Jede Partie beginnt mit so vielen zufälligen Zügen, damit die Partien verschieden sind.
field-seed = Startwert
field-seed-about = Derselbe Startwert ergibt dieselben Partien.
tick-all = Alle
tick-none = Keine
tick-two = Hake mindestens zwei Spieler an.
plan = { $players } Spieler, { $games }
run = Turnier starten
playing = Die Partien laufen …
games-done = { $done } von { $total }
too-many-for-window = Das Fenster spielt höchstens { $most } dieser Partien. Für mehr gibt es den Befehl playgraph tournament.
pairings-and-games = Paarungen und Partien
versus = { $a } – { $b }
distinct = { $count } verschiedene
not-played = Diese Paarung wurde nicht gespielt.
move-of = Zug { $ply } von { $plies }
opening-move = Ein zufälliger Eröffnungszug
replay-first = Zum Anfang
replay-back = Einen Zug zurück
replay-forward = Einen Zug vor
replay-last = Zum Ende
page-back = Frühere
page-forward = Spätere
forbidden-copy = Das ist eine Kopie von „{ $name }“, und das verbieten die Hausregeln.
would-forfeit = Sie würde nach { $moves } kampflos verlieren. { $cause }
about-entrant = { $name }: { $message }
verbatim = { $words }
identical = Diese spielen genau gleich: { $names }.
lead-clear = { $first } liegt weiter vor { $second }, als der Zufall erklären kann.
lead-unclear = Diese Partien können { $first } und { $second } nicht unterscheiden: Der Abstand liegt im Rahmen des Zufalls.
lead-level = { $first } und { $second } liegen gleichauf, und kein Zufall war im Spiel. Zufällige Eröffnungszüge können sie vielleicht unterscheiden.
circle = { $a } schlägt { $b }, { $b } schlägt { $c }, und { $c } schlägt { $a }
circle-clear = { $circle }. Wer am besten ist, hängt also vom Gegner ab.
circle-unclear = { $circle }. Mindestens eines dieser Ergebnisse liegt im Rahmen des Zufalls.
progress-two-games = „{ $name }“ ist kein Turnier in { $game }. Der Fortschritt vergleicht Turniere in einem Spiel.
progress-no-teams = Es haben nur Engines und mitgelieferte Strategien teilgenommen, also gibt es kein Team zu verfolgen.
results-in-use = In diesen Ordner wird gerade ein anderes Turnier geschrieben.
results-damaged = Diese gespeicherten Ergebnisse sind beschädigt: { $detail }
no-saved-results = Hier gibt es keine gespeicherten Ergebnisse. „tournament --out“ und das Fenster schreiben sie.
workshop-made = Die Hausregeln verbieten Suche und die stärksten mitgelieferten Strategien.
workshop-exists = Diese Datei gibt es schon, darum wurde nichts geändert.
only-the-best = Zu sehen sind die besten { $shown } von { $all } Spielern.
only-last-pairings = Dies sind die letzten { $shown } von { $all } Paarungen. In results.json stehen alle.
ratings-about = Die Wertung nutzt die Elo-Skala: 1500 ist der Schnitt dieses Feldes, und 200 mehr bedeuten etwa drei von vier Punkten.
pairings-about = Der Anteil gilt für den zuerst genannten Spieler, mit seinem 95-%-Intervall. Eine Paarung ist exakt, wenn kein Zufall im Spiel war: Jeder Startwert ergibt dieselben Partien.
share-exact = { $share } (exakt)
cross-table = Kreuztabelle
cross-about = Jedes Feld zeigt den Anteil der Zeile an den Punkten gegen die Spalte, in Prozent. Ein Remis zählt halb.
bracket = Turnierbaum
bracket-about = Die Zahlen sind die Punkte in jeder Paarung: 1 für einen Sieg, ½ für ein Remis.
bye = Freilos
by-lot = { $points } (Los)
course = Verlauf
course-about = Der Tabellenplatz jedes Spielers nach jeder Runde.
by-seat = Nach Anzug
seats-about = Wer beginnt, holte { $share } der Punkte.
column-starting = Als Erster: Siege – Remis – Niederlagen
column-following = Als Zweiter: Siege – Remis – Niederlagen
column-share = Anteil
column-rating = Wertung
column-ending = Wie die Partien endeten
endings = Spielausgang
ending-first = Wer begann, gewann
ending-second = Wer als Zweiter zog, gewann
ending-drawn = Remis
ending-forfeit = Unter den Siegen: Der Verlierer musste aufgeben
lengths-about = Wie viele Partien wie lange dauerten.
lengths-axis = Züge
progress = Fortschritt
replays = Partien zum Nachspielen
replays-all = Jede verschiedene Partie ist hier.
replays-sample = Dies ist eine Auswahl von { $shown } der { $all } verschiedenen Partien: die ersten jeder Paarung, beginnend bei den Bestplatzierten. In games.jsonl stehen alle.
replays-about = Die Zahlen sind die Bewertungen der Seite, die gerade gezogen hat.
replays-lack-scores = Bewertungen, die eine lange Suche brauchen, fehlen; das Fenster zeigt sie.
game-numbered = Partie { $number }
starts = { $name } beginnt
and-more = und { $count } weitere
top-match = Das Spitzenspiel
group-hand-ins = Abgegeben
listed-in = Aus { $file }
who-plays = Wer spielt mit?
drop-hint = Du kannst auch einen Ordner mit Abgaben, eine Turnierdatei oder gespeicherte Ergebnisse auf dieses Fenster ziehen.
to-setup = Aufstellung
to-results = Letzte Ergebnisse
open-report = Bericht zum Drucken
start-show = Am Beamer zeigen
opening-results = Die Ergebnisse werden geöffnet …
writing-report = Der Bericht wird geschrieben …
preparing-show = Die Vorführung wird vorbereitet …
measuring-progress = Jedes Team trifft auf die Vergleichsgegner …
still-busy = Warte auf die laufende Arbeit oder brich sie ab.
results-not-saved = Die Ergebnisse ließen sich nicht ganz speichern. { $cause }
no-browser = Der Bericht ist gespeichert, aber es ließ sich kein Browser dafür starten.
earlier = Frühere Turniere
no-earlier = Jedes Turnier wird hier aufbewahrt, mit einer Kopie jedes Spielers.
earlier-about = { $system }, { $players } Spieler · { $folder }
earlier-tick = { $folder } vergleichen
earlier-hint = Hake zwei oder mehr an, um zu sehen, wie jedes Team gewachsen ist.
show-progress = Fortschritt zeigen
save-entrant-first = Speichere zuerst „{ $name }“: Eine Turnierdatei nennt ihre Spieler mit ihren Dateien.
save-tournament = Turnier speichern
kind-results = Gespeicherte Ergebnisse
kind-tournament = Turnierdatei
shown-as-played = Dies ist eine Kopie der Strategie, so wie sie gespielt hat.
house-rules = Hausregeln
change = Ändern
rules-none = Alles ist erlaubt.
rules-forbid = Verboten: { $names }.
rules-steps = Höchstens { $steps } Schritte pro Zug.
rules-of-folder = Für den ganzen Ordner
rules-of-tournament = Für dieses Turnier
rules-of-folder-about = Sie gelten für alle, die hier bauen, und für die Abgaben. Sie stehen in { $file }.
rules-of-tournament-about = Sie gelten zusätzlich zu denen des Ordners und werden mit dem Turnier gespeichert.
rules-usual = Üblich im Workshop
rules-apply = Übernehmen
forbid-kinds = Diese Arten und Strategien verbieten
forbid-blocks = Diese Blöcke verbieten
forbid-search = Vorausschauen
forbid-scripts = Blöcke mit Skript
max-steps = Die meisten Schritte für einen Zug. Wer mehr braucht, verliert die Partie.
no-limit = wie üblich
show-leave = Beenden
show-back = Zurück
show-skip = Vorspringen
show-next = Weiter
show-play = Abspielen
show-pause = Pause
show-keys = Leertaste: weiter · Pfeile: ein Schritt · Eingabe: vorspringen
play-the-rest = Den Rest spielen
move-made = Zug { $ply }: { $made }
column-change = Änderung
run-as-show = Als Vorführung starten
run-as-show-about = Für den Beamer: Die Runden erscheinen nacheinander, der Sieger zuletzt.
no-solver = { $game } ist zu groß zum Lösen und hat darum keinen perfekten Spieler.
about-perfect = Macht nie einen Fehler. Nach einer zufälligen Eröffnung denkt er vielleicht lange nach.
not-a-book = Dies ist keine Zeile eines Eröffnungsbuchs.
book-built = Das Buch enthält { $positions } Stellungen.
chance-differs = Diese Strategie nutzt Zufall, darum weichen ihre Punkte hier von denen in der Partie ab.
export-in-the-way = Diese Datei enthält etwas anderes. Wähle einen anderen Namen oder ergänze --overwrite.
number-split = „{ $digits }“ ist kein Spieler. In einer Liste beginnt nach einem Komma der nächste Spieler, also schreib Zahlen ohne Komma, wie in mcts:1000.
results-not-tournament = Das sind gespeicherte Ergebnisse. Öffne sie mit „playgraph ORDNER“.
final-clear = { $first } schlug { $second } im Finale klarer, als der Zufall erklärt. Wer am zweitbesten ist, zeigt ein K.-o.-Turnier nicht.
final-unclear = { $first } hat gewonnen, doch das Finale war zu kurz oder zu knapp, um zu zeigen, dass es stärker ist als { $second }.
ratings-margin = ± nennt das 95-%-Intervall.
ratings-in-knockout = Im K.-o.-Turnier ist sie nur ein grober Anhalt und schmeichelt den Siegern.
searching = Wird gelöst: bisher { $millions } Millionen Stellungen …
compare-better = { $a } ist besser als { $b }.
compare-worse = { $a } ist schlechter als { $b }.
compare-undecided = Diese Partien können { $a } und { $b } nicht unterscheiden.
compare-figures = { $name } hat { $won } gewonnen, { $drawn } remis gespielt und { $lost } verloren: { $share }. { $distinct } der Partien waren verschieden. Zufallszüge am Anfang: { $opening }.
share-between = { $share } der Punkte (zu 95% zwischen { $low } und { $high })
share-without-chance = { $share } der Punkte, ganz ohne Zufall
proof-never = Sie verliert nie. Das ist bewiesen: Alle { $positions } Stellungen, die sie erreichen kann, wurden geprüft.
proof-shortest = Sie kann in { $plies } Zügen verlieren, beide Seiten gezählt. Keine verlorene Partie ist kürzer.
proof-loses = Sie kann in { $plies } Zügen verlieren, beide Seiten gezählt. Vielleicht geht es kürzer.
proof-forfeit = Sie kann verlieren: In Zug { $ply } findet sie nichts zu spielen und muss aufgeben.
proof-unknown = Unbekannt. Sie verliert keine Partie mit bis zu { $plies } Zügen, und es gibt zu viele längere, um alle zu prüfen.
proof-chance = Unbekannt. Keine verlorene Partie wurde gefunden, aber sie nutzt Zufall, also lässt sich nichts beweisen.
mistake-missed-win = Sieg verpasst
mistake-no-block = nicht geblockt
mistake-cell-above = das Feld darüber verschenkt
mistake-double-threat = Doppeldrohung zugelassen
mistake-deeper = ein tieferer Fehler
slip = Gespielt: { $played }. Besser: { $better }.
review-flawless = Keine Seite hat einen Fehler gemacht.
review-foregone = Der Sieger ({ $name }) konnte den Sieg von Anfang an erzwingen und gab ihn nie aus der Hand.
review-turned = Zug { $ply } hat die Partie entschieden ({ $name }, { $played }): { $kind }. { $better } hätte { $result } gehalten.
review-draw = das Remis
review-win = den Sieg
review-retry = Von dort weiterspielen
turning-point = Der Wendepunkt
the-opponent = der Gegner
grade-summary = richtig, in { $positions } Stellungen, in denen die Wahl zählt. Raten schafft { $chance }.
grade-failures = In { $count } Stellungen fand sie keinen Zug: { $cause }
grade-example = Zum Beispiel nach { $moves }. { $slip }
grade-remedies = Blöcke, die helfen:
grade-about = Deine Strategie wählt in Teststellungen, und ein perfekter Spieler bewertet jede Antwort. Du siehst, welche Arten von Fehlern sie macht.
grade-run = Meine Strategie benoten
worth-no-choice = änderte keinen Zug
worth-never-ran = lief nie
worth-tag = bringt { $gain }
worth-about = Jeder Block, der Punkte gibt, wird einmal ausgeschaltet, und die Strategie spielt dieselben Partien noch einmal.
worth-run = Jeden Block messen
worth-nothing = Kein Block lässt sich ausschalten, sodass noch eine Strategie bleibt.
no-knobs = Diese Strategie hat keine Regler. Trag einen unter „knobs“ ein und nutze ihn als $name.
tune-nothing = Keine anderen Werte waren besser. Deine sind gut, soweit diese Partien es zeigen.
tune-run = Bessere Werte suchen
tune-take = Diese Werte übernehmen
sweep-run = Kurve
knob-change = { $name }: von { $before } auf { $after }
knob-now = jetzt
knob-make = Zum Regler machen
knob-remove = Wieder zur festen Zahl machen
knob-value = Wert
knob-from = Von
knob-to = Bis
knobs-about = Ein Regler ist eine Zahl, an der der Computer drehen darf, um zu sehen, welcher Wert am besten spielt.
knobs-none = Es gibt noch keine. Klicke auf einen Block mit einer Zahl und dann auf den Knopf neben der Zahl.
change-added = Neu: { $block }
change-removed = Entfernt: { $block }
change-off = Ausgeschaltet: { $block }
change-on = Eingeschaltet: { $block }
change-wires = Leitungen geändert
history = Deine Änderungen. Ein Klick bringt dich dorthin zurück.
history-start = Am Anfang
lab-title = Wie gut ist sie?
lab-close = Zurück zur Stellung
lab-strength = Stärke
lab-ladder = Leiter
lab-versions = Versionen
lab-beat = Schlag sie
lab-grade = Note
lab-worth = Nutzen
lab-knobs = Regler
strength-sharpening = Die Zahlen werden noch genauer: { $share } der Partien sind gespielt.
strength-hint = Eine Änderung ist grün oder rot, wenn sie mehr als Zufall ist.
versions-about = Behalte eine Version, bevor du eine Idee ausprobierst. Dann siehst du, ob die Idee besser war.
version-keep = Behalten
version-compare = Vergleichen
version-restore = Zu dieser Version zurück
versions-play = Turnier aller Versionen
compare-with-ladder = Oder vergleiche mit
beat-about = Der Computer probiert jede Antwort auf jeden Zug, den deine Strategie machen könnte, bis er einen Weg zum Sieg findet.
beat-first = Wenn sie beginnt
beat-second = Als Zweite
beat-look = Warum dieser Fehler?
beat-look-last = Ihren letzten Zug ansehen
about-champion = Weiß, welche Reihen das Endspiel gewinnen
advise-best = Der beste Zug: { $best }
knob-unused = Kein Block nutzt den Regler „{ $name }“.
knob-beyond-value = Jenseits des Werts
game-not-over = Diese Partie ist noch nicht zu Ende.
review-plain = Leicht zu sehen: Zug { $ply } ({ $played }), { $kind }.
quick-opponents = Diese Partien lassen die Gegner aus, die vorausschauen, darum weichen die Zahlen von der Stärke ab.
change-many = Viele Änderungen auf einmal
game-price-war = Preiskampf
game-prisoners-dilemma = Gefangenendilemma
game-connect-four-about = Wirf Steine ein und bring zuerst vier in eine Reihe.
game-tic-tac-toe-about = Drei in einer Reihe, auf neun Feldern.
game-price-war-about = Zwei Firmen setzen gleichzeitig ihre Preise, Runde für Runde.
game-prisoners-dilemma-about = Kooperieren oder verraten, immer wieder.
game-in-scenario = { $game }: { $scenario }
choose-game = Welches Spiel?
move-in-price-war = Preis { $name }
category-decide = Entscheiden
category-market = Bisherige Runden ansehen
word-is = Ist
word-above = größer als
word-at-least = mindestens
word-equal = gleich
word-at-most = höchstens
word-below = kleiner als
word-whose = Wessen
word-mine = meine
word-rivals = die des Rivalen
block-needs-open-game = { $block } geht in { $game } nicht: Beide wählen gleichzeitig, also gibt es keinen Zug, von dem aus man vorausdenken könnte.
reference-refused = Nicht erlaubt in: { $names }
no-perfect-play = In { $game } wählen beide gleichzeitig, und die beste Wahl hängt vom Rivalen ab. Darum gibt es kein perfektes Spiel als Vorbild oder Maßstab. Vergleiche stattdessen die Gewinne.
no-proof-in-business = In { $game } ist ein verlorenes Duell kein Fehler: Wer nie eines verliert, verdient oft am wenigsten. Darum wird keine Niederlage gesucht. Vergleiche stattdessen die Gewinne.
no-scenarios = { $game } hat keine Szenarien. Die gibt es für price-war und prisoners-dilemma.
what-if-needs-business = In { $game } gibt es keinen Markt, den man ändern könnte. Das geht in price-war und prisoners-dilemma.
unknown-scenario = Es gibt kein mitgeliefertes Szenario „{ $name }“.
not-between = { $value } liegt nicht zwischen { $least } und { $most }.
scenario = Szenario
scenario-item = „{ $item }“ sollte eine Einstellung wie cost=2.5 sein, mit Dezimalpunkt.
scenario-prices = Der höchste Preis muss über dem niedrigsten liegen, mit höchstens { $most } ganzen Preisen insgesamt.
scenario-rounds = Die Höchstzahl der Runden kann nicht unter den { $fewest } liegen, die immer gespielt werden.
scenario-shock-when = Ein Schock für Nachfrage oder Kosten braucht die Runde, in der er kommt.
scenario-shock-late = Der Schock käme nach der letzten Runde, also nach Runde { $most }.
scenario-named-standard = Standard
scenario-named-standard-about = Nichts bleibt dem Zufall überlassen, und alle kennen die letzte Runde.
scenario-named-own = Eigenes Szenario
scenario-named-own-about = { $changes }
scenario-named-strong-brands = Starke Marken
scenario-named-strong-brands-about = Die Kunden sind treu und achten wenig auf den Preis des Rivalen.
scenario-named-recession = Rezession
scenario-named-recession-about = Die Fixkosten sind hoch, das Geld ist knapp, und die Nachfrage wird sinken. Firmen können pleitegehen.
scenario-named-cost-shock = Kostenschock
scenario-named-cost-shock-about = Die Kosten werden sich verdoppeln, die Kunden wechseln langsam, und niemand kennt die letzte Runde.
scenario-named-misunderstandings = Missverständnisse
scenario-named-misunderstandings-about = Jede zwanzigste Wahl geht daneben, und niemand kennt die letzte Runde.
scenario-named-temptation = Versuchung
scenario-named-temptation-about = Wer allein verrät, bekommt 9 statt 5.
dials-prices = Preise
dials-customers = Kunden
dials-rounds = Runden
dials-shock = Schock
dials-cash = Geld
dials-payoffs = Auszahlung
dial-same = gleich
dial-fixed = Ende bekannt
dial-never = kein Schock
dial-unlimited = unbegrenzt
dial-lowest-price = Niedrigster Preis
dial-lowest-price-help = Die Firmen wählen unter den ganzen Zahlen vom niedrigsten bis zum höchsten Preis.
dial-highest-price = Höchster Preis
dial-highest-price-help = Es kann bis zu 21 Preise geben.
dial-cost = Stückkosten
dial-cost-help = Was jeder Verkauf die Firma kostet.
dial-second-cost = Kosten der 2. Firma
dial-second-cost-help = Leer lassen, wenn beide gleiche Kosten haben. Im Turnier spielt jeder beide Firmen.
dial-demand = Nachfrage
dial-demand-help = Was eine Firma verkaufen würde, wenn beide Preise 0 wären.
dial-price-effect = Verlust, mein Preis +1
dial-price-effect-help = Der Absatz, den ich verliere, wenn ich meinen Preis um 1 erhöhe.
dial-rival-effect = Zulauf, Rivale +1
dial-rival-effect-help = Der Absatz, den ich gewinne, wenn der Rivale seinen Preis um 1 erhöht.
dial-noise = Schwankung, ± %
dial-noise-help = In jeder Runde ist die Nachfrage um bis zu so viel höher oder niedriger, für beide Firmen gleich.
dial-loyalty = Treue, %
dial-loyalty-help = Dieser Anteil des Absatzes folgt der letzten Runde, nur der Rest folgt den heutigen Preisen.
dial-shock-round = Schock in Runde
dial-shock-round-help = Der Schock kommt in dieser Runde ohne Vorwarnung und hält bis zum Ende an.
dial-shock-demand = Nachfrageschock, %
dial-shock-demand-help = Bei -20 ist die Nachfrage von da an um ein Fünftel niedriger.
dial-shock-cost = Kostenschock
dial-shock-cost-help = Das kommt zu den Stückkosten hinzu. Eine negative Zahl senkt sie.
dial-cash = Startkapital
dial-cash-help = Fällt die Kasse einer Firma unter 0, ist sie pleite, und die andere hat den Markt für sich. Ist das Feld leer, geht niemand pleite.
dial-fixed-cost = Fixkosten je Runde
dial-fixed-cost-help = Sie fallen in jeder Runde an, egal was die Firma verkauft.
dial-both-cooperate = Beide kooperieren
dial-both-cooperate-help = Was dann jeder bekommt.
dial-lone-defector = Nur ich verrate
dial-lone-defector-help = Was ich dann bekomme.
dial-lone-cooperator = Nur ich kooperiere
dial-lone-cooperator-help = Was ich dann bekomme.
dial-both-defect = Beide verraten
dial-both-defect-help = Was dann jeder bekommt.
dial-rounds = Runden
dial-rounds-help = So viele Runden werden immer gespielt.
dial-most-rounds = Höchstens Runden
dial-most-rounds-help = Macht das Ende ungewiss: Jede Länge zwischen den beiden Zahlen ist gleich wahrscheinlich, und keine Strategie kennt sie.
dial-mistakes = Fehler, %
dial-mistakes-help = So oft geht eine Wahl um einen Schritt daneben. Der Rivale sieht nur das Ergebnis.
market-after = Nach { $rounds ->
        [one] einer Runde
       *[other] { $rounds } Runden
    }
market-round-of = Runde { $round } von { $rounds }
market-price = Preis
market-sales = Absatz
market-profit = Gewinn
market-so-far = Gewinn bisher
market-choices = Wahl (ein Balken ist Verrat)
market-shock = Schock
market-bust = pleite
market-if-stays = { $profit }, wenn der Rivale bleibt
market-how = Beide wählen gleichzeitig, und keiner sieht die Wahl des anderen vor dem Ende der Runde. Verdiene so viel wie möglich.
yardstick-equilibrium = Gleichgewicht
yardstick-common = am besten für beide
at-price = Preis { $price }
at-cooperation = Kooperation
at-defection = Verrat
equilibrium-is = Im Gleichgewicht ({ $choices }) gewinnt keiner, der allein abweicht, und jeder verdient { $profit } pro Partie.
equilibrium-none = Dieser Markt hat kein Gleichgewicht: Bei jedem Paar möchte eine Seite lieber wechseln.
common-is = Bei der besten gemeinsamen Wahl ({ $choices }) verdient jeder { $profit }.
debrief = Was möglich war
your-choice = Deine Wahl
both-choose = Beide wählen gleichzeitig
rival-has-chosen = Wahl der zweiten Firma
firm-first = Erste Firma
firm-second = Zweite Firma
lab-rivals = Rivalen
business-rules = Jeder trifft auf jeden. Der Gewinn pro Partie entscheidet die Tabelle, egal wer die Duelle gewinnt.
business-knockout-rules = Die Paarungen werden ausgelost. Wer darin mehr verdient, kommt weiter.
business-workshop-made = Abgaben kommen nach hand-ins. Öffne den Ordner im Fenster, um das Szenario festzulegen.
column-profit = Gewinn pro Partie
column-duels-won = Duelle gewonnen
column-duel-rank = Rang nach Duellen
column-bust = Pleiten
column-setting = Einstellung
profits-about = Ein Duell gewinnt, wer in dieser Partie mehr verdient als der Rivale.
profit-lead-exact = { $first } verdient mehr als { $second }. Zufall war nicht im Spiel, aber andere Rivalen oder ein anderer Markt können das ändern.
profit-lead-level = { $first } und { $second } verdienen genau gleich viel.
duels-not-profit = Niemand gewinnt mehr Duelle als { $name }, und doch ist das nach Gewinn nur Platz { $rank } von { $all }.
cross-profit-about = Jede Zelle ist der Gewinn der Zeile pro Partie gegen die Spalte: grün über dem Median des Feldes, rot darunter und fett, wo die Zeile mehr verdient als die Spalte.
bracket-profit-about = Die Zahlen sind die Gewinne pro Partie in jeder Paarung.
pairings-profit-about = Die Gewinne stehen in der Reihenfolge der Namen.
duel-earns-more = Gegeneinander verdient { $a } mehr als { $b }.
duel-earns-less = Gegeneinander verdient { $a } weniger als { $b }.
duel-earns-alike = Gegeneinander verdienen { $a } und { $b } gleich viel, soweit diese Partien es zeigen.
duel-figures = Gewinn pro Partie: { $own } gegen { $other }, ein Abstand von { $gap } ± { $margin }, in { $games } Partien.
duel-field = Im Turnier zählt der Gewinn gegen alle. Gegen die mitgelieferten Strategien, { $a } verglichen mit { $b }: { $lead } pro Partie.
what-if = Was wäre, wenn?
what-if-running = Das Feld trifft sich in anderen Märkten wieder …
what-if-winner = { $name } liegt im eingestellten Markt vorn und wird in { $firsts } von { $cases } Fällen Erster ({ $shared } davon geteilt). Der schlechteste Rang ist { $worst }.
what-if-steadiest = Am beständigsten ist { $name }, mit { $worst } als schlechtestem Rang.
what-if-about = Jeder Kreis ist ein Rang nach Gewinn, das Band dahinter sein 95-%-Intervall. In jedem Fall trifft jeder { $games }-mal auf jeden, egal welches System das Turnier hatte; darum kann schon die erste Zeile von dessen Tabelle abweichen. Nur die genannte Einstellung ändert sich, außer bei einem ganzen Szenario. Harte Rivalen sind die Hälfte, gegen die die anderen am wenigsten verdienen; „meist“ heißt { $times }-mal so oft. Bei „jede Mischung“ deckt das Intervall auch ab, wie oft man jeden Rivalen trifft.
case-group-scenario = Markt
case-group-noise = Störung
case-group-horizon = Länge
case-group-rivals = Rivalen
case-as-set = Wie eingestellt
case-less-demand = Ein Fünftel weniger Nachfrage
case-noise = Nachfrage ± { $percent } %
case-mistakes = { $percent } % Fehler
case-rounds = { $rounds ->
        [one] Eine Runde
       *[other] { $rounds } Runden
    }
case-uncertain = { $fewest } bis { $most } Runden
case-tough = Meist harte
case-gentle = Meist sanfte
case-any-mix = Jede Mischung
about-matcher = Verlangt, was der Rivale verlangt hat
about-cost-plus = Schlägt fest auf die Kosten auf
about-premium = Verlangt immer einen hohen Preis
about-undercutter = Geht eins unter den Rivalen
about-best-reply = Verdient am meisten, wenn der Rivale bleibt
about-forgiving-punisher = Schlägt zurück und bietet dann Frieden an
about-never-forgiving-punisher = Schlägt bis zum Ende zurück
about-tit-for-tat = Tut, was der Rivale getan hat
about-always-cooperate = Verrät nie
about-always-defect = Kooperiert nie
about-alternator = Kooperiert und verrät abwechselnd
about-grudger = Verzeiht keinen Verrat
about-tit-for-two-tats = Schlägt nach zweimal Verrat zurück
about-win-stay-lose-shift = Wechselt nach einer schlechten Runde
move-in-prisoners-dilemma = { $name ->
       *[c] Kooperieren
        [d] Verraten
    }
payoffs-about = { $firm ->
        [0] Mein Gewinn in einer Runde
       *[other] Der Gewinn von Firma { $firm } in einer Runde
    }{ $round ->
        [1] { "" }
       *[other] , nach dem Schock in Runde { $round }
    }, ohne Schwankung und Treue.
worth-unit = Jede Zahl sagt, wie { $unit ->
       *[share] viele Punkte von 100
        [profit] viel Gewinn pro Partie
    } die Strategie durch diesen Block gewinnt, in { $games } Partien. Unter 0 ist sie ohne ihn besser.
tune-confirmed = Diese Werte sind besser: { $gain } { $unit ->
       *[share] von 100 Punkten
        [profit] Gewinn pro Partie
    }, in { $games } neuen Partien.
tune-unconfirmed = Andere Werte sahen besser aus, aber { $games } neue Partien bestätigen das nicht: { $gain } { $unit ->
       *[share] von 100 Punkten
        [profit] Gewinn pro Partie
    }.
sweep-axis = { $unit ->
       *[share] Anteil der Punkte
        [profit] Gewinn pro Partie
    }, nach { $name }
strength-about = { $unit ->
       *[share] der Punkte gegen die Leiter
        [profit] Gewinn pro Partie gegen die mitgelieferten Rivalen
    } ({ $margin }), in { $games }
progress-about = { $unit ->
       *[share] Der Punkteanteil
        [profit] Der Gewinn pro Partie im neuesten Szenario
    } jedes Teams, mit 95-%-Intervall, in je { $games } Partien gegen: { $opponents }. Gegner und Eröffnungen bleiben gleich, also zeigt sich nur die eigene Arbeit des Teams.
podium-points = { $unit ->
       *[share] Punkte
        [profit] Gewinn
    }: { $points }
scenario-settings = Einstellungen zeigen
scenario-payoffs = Gewinntabelle zeigen
class-server = Klassenserver
server-on = Server
server-stop = Server beenden
server-keep = Weiterlaufen lassen
server-failed = Der Server kann nicht starten: { $detail }
server-running = In diesem Ordner läuft schon ein Klassenserver.
server-trouble = Nichts wurde geändert, weil es auf dem Computer der Leitung ein Problem gibt. { $cause }
server-lost-work = Der Server konnte das nicht abschließen. Versuch es noch einmal.
server-unreachable = Unter { $address } antwortet nichts. Prüfe die Adresse und frag, ob der Server für den Raum geöffnet ist.
not-a-class = Was unter { $address } antwortet, ist keine playgraph-Klasse.
address-unreadable = Gib die Adresse so ein, wie die Leitung sie zeigt, etwa 192.168.1.20:7650.
port-unavailable = Port { $port } lässt sich nicht nutzen: { $detail }
class-damaged = Die Liste der Klasse ist beschädigt ({ $detail }). Verschiebe diese Datei, um eine neue Klasse zu beginnen; die Abgaben bleiben.
class-address = Adresse
class-code = Beitrittscode
class-follow = Klasse auf { $game } umstellen
other-addresses = Oder: { $addresses }
qr-code = QR-Code zum Beitreten
reach = Wer sich verbinden kann
reach-computer = Dieser Computer
reach-room = Der Raum
only-this-computer = Bisher kann sich nur dieser Computer verbinden.
plain-http = Jeder in diesem Netz erreicht den Server, und die Daten sind nicht verschlüsselt. Nutze ihn in einem Raum, dem du vertraust.
no-room-address = Dieser Computer ist in keinem Netz, also kann sich niemand sonst verbinden.
serve-room-hint = Nur dieser Computer kann sich verbinden. Mit --room können es auch die anderen.
serve-running = Behalte den Link der Leitung für dich. Strg + C beendet den Server, ohne dass etwas verloren geht.
leader-page = Seite der Leitung
projector-page = Beamer-Seite
copy-leader-link = Link der Leitung kopieren
link-copied = Der Link ist in der Zwischenablage.
link-copied-instead = Es ließ sich kein Browser starten. Der Link ist in der Zwischenablage.
head-count = { $teams ->
        [one] Ein Team
       *[other] { $teams } Teams
    }, { $entries } abgegeben
join = Beitreten
join-title = Der Klasse beitreten
join-about = Die Leitung zeigt Adresse und Code. Ohne Klassenserver: „Zum Abgeben exportieren“ unter „Mehr“.
join-and-hand-in = Beitreten und abgeben
team-name = Teamname
team-name-about = Den Namen sehen alle. Gilt der Code für ein Team, das es schon gibt, brauchst du keinen.
team-name-needed = Euer Team braucht einen Namen.
team-name-long = Ein Teamname darf höchstens { $limit } Zeichen haben.
team-name-taken = Es gibt schon ein Team „{ $name }“. Ist es eures, holt euch einen Code von seiner Seite oder von der Leitung.
team-titled = Team { $name }
team-page = Unsere Seite öffnen
team-removed = (entfernt)
other-team = Anderes Team
no-such-team = Dieses Team ist nicht mehr in der Klasse.
no-such-page = Diese Seite gibt es nicht.
wrong-code = Das ist nicht der Beitrittscode.
signed-out = Dieser Computer ist nicht bei der Klasse angemeldet. Tritt bei oder bitte die Leitung, euer Team wieder hereinzulassen.
class-full = Die Klasse ist mit { $limit } Teams voll.
leader-only = Das darfst du nicht.
teams-only = Nur ein Team kann abgeben.
leader-code-waiting = Die Leitung hat einen Code für euer Team erstellt. Nehmt diesen.
graph-hidden = Die Graphen anderer Teams bleiben geheim, bis die Leitung sie freigibt.
foreign-host = Nimm die Adresse aus Zahlen, die die Leitung zeigt.
foreign-origin = Nur die eigenen Seiten der Klasse dürfen das anfragen.
request-unreadable = Der Server kann diese Anfrage nicht lesen.
too-many-guesses = Von diesem Computer kamen zu viele falsche Versuche. Warte { $seconds } s.
too-many-joins = Von diesem Computer sind zu viele Teams beigetreten. Warte { $seconds } s.
too-many-uploads = Das war viel auf einmal. Warte { $seconds } s.
too-many-requests = Die Seiten eures Teams fragen zu schnell. Wartet { $seconds } s.
too-many-versions = Ein Team kann höchstens { $limit } Versionen abgeben.
too-many-pages = Ein Team kann höchstens { $limit } Seiten offen haben. Schließt eine.
too-many-connections = Der Klassenserver hat zu viele Verbindungen. Schließe einige seiner Seiten und versuch es noch einmal.
too-much-thinking = Euer Team hat seinen Anteil an der Denkzeit des Servers verbraucht. Wartet { $seconds } s.
upload-too-large = Der Server nimmt höchstens { $kilobytes } KB an.
upload-too-slow = Die Datei hat zu lange gebraucht. Versuch es noch einmal.
hand-in-now = Abgeben
handing-in = Sendet …
handed-in = Version { $version } von { $name } ist abgegeben.
hand-in-unsound = Das wurde nicht abgegeben. Eine frühere Version gilt weiter.
hand-ins-are-closed = Die Abgabe ist geschlossen.
at-line = Zeile { $line }: { $message }
in-field = { $field }: { $cause }
entry-is = Version { $version } ist eure Abgabe
entry-none = Noch nichts abgegeben
choose-file = Strategie-Datei wählen oder hierher ziehen
choose-file-about = Nutzt sie andere Dateien, erstelle sie mit „Zum Abgeben exportieren“ unter „Mehr“.
version-numbered = Version { $number }
download = Herunterladen
show-graph = Graph zeigen
all-graphs = Die Graphen aller Teams
add-device = Handy oder Computer hinzufügen
leave-class = Abmelden
leave-class-question = Diesen Browser abmelden? Zurück geht es nur mit einem Code von eurem Team oder der Leitung.
return-code-about = Dieser Code lässt ein Handy oder einen Computer als { $name } herein, innerhalb von { $minutes } Minuten. Er geht auch im Editor.
return-code-replaces = Wird er benutzt, werden die anderen Geräte des Teams abgemeldet.
opponent = Spiele gegen
opponent-gone = Diesen Gegner gibt es nicht mehr. Wähle einen anderen.
move-not-possible = Dieser Zug geht hier nicht.
scores-of = Die Punkte, die { $name } vor dem letzten Zug vergeben hat.
next-game = Nächste Partie
no-tournament-yet = Es wurde noch kein Turnier gestartet.
tournament-running = Ein Turnier läuft. Halte es erst an oder warte sein Ende ab.
stop-tournament = Turnier anhalten
needs-script = Diese Seite braucht JavaScript.
needs-leader-link = Diese Seite öffnet sich nur über den geheimen Link der Leitung, den der Server beim Start zeigt.
needs-projector-link = Öffne diese Seite über die Seite der Leitung.
reconnecting = Der Server antwortet nicht. Neuer Versuch …
not-sent = Der Server hat nicht geantwortet, also ist das vielleicht nicht angekommen. Versuch es noch einmal.
field-system = System
close-hand-ins = Abgabe schließen
open-hand-ins = Abgabe öffnen
reveal-graphs = Graphen freigeben
hide-graphs = Graphen verbergen
new-code = Neuer Code
class-steps-about = Wer für einen Zug mehr braucht, verliert die Partie, damit niemand die Klasse aufhält. Hausregeln können weniger festlegen.
rename = Umbenennen
let-back-in = Wieder hereinlassen
remove-team = Entfernen
remove-team-question = { $name } samt Abgabe aus der Klasse entfernen?
delete-class = Daten der Klasse löschen
delete-class-about = Teams, Abgaben, Versionen und die Ergebnisse dieses Servers bleiben im Workshop-Ordner, bis du sie löschst.
delete-class-question = Alle Teams, ihre Abgaben und Versionen und die hier gespielten Turniere löschen? Das lässt sich nicht rückgängig machen.
class-state = { $closed ->
        [0] Die Teams können abgeben.
       *[1] Die Abgabe ist geschlossen.
    } { $revealed ->
        [0] Jedes sieht nur seinen eigenen Graphen.
       *[1] Alle sehen alle Graphen.
    }
class-steps = Höchstens Schritte je Zug
market-cash = Kasse
scenario-other-prices = Die mitgelieferten Firmen sind für Preise von 2 bis 8 gemacht und hier vielleicht schwache Rivalen.
scenario-for-folder = Für den Ordner übernehmen
scenario-for-folder-about = Es wird gespeichert, und wer diesen Ordner von nun an öffnet, beginnt darin.
then-after-shock = { $before }, nach dem Schock { $after }
ends-in-ruin = { $words } Das endet in der Pleite.
no-opening-with-ruin = Wo Firmen pleitegehen können, gibt es keine Zufallszüge, also muss hier 0 stehen.
payoffs-rival = Wahl des Rivalen
payoffs-mine = Meine Wahl
try-again = Noch einmal
limit-set = Die Grenze ist gesetzt.
mend-files-first = Eine Datei im Ordner des Workshops hat einen Fehler. Behebe ihn und starte noch einmal.

# Dots and boxes

game-dots-and-boxes = Käsekästchen
game-dots-and-boxes-about = Zieh Striche, schließ Kästchen und verschenk keine lange Kette.
move-in-dots-and-boxes = Strich { $name }
bad-board-size = „{ $size }“ ist keine Brettgröße. Schreib Zeilen x Spalten, von 1x1 bis 5x5.
about-grabber = Schließt ein Kästchen, wenn es geht, und zieht sonst irgendeinen Strich.
about-keeper = Nimmt jedes Kästchen und verschenkt so wenige wie möglich.
about-chain-master = Zählt die langen Ketten und opfert zwei Kästchen, um die nächste zu bekommen.
about-net = Bewertet vor jedem Zug { $simulations } Stellungen mit einem trainierten Netz
no-net = Für { $game } gibt es kein trainiertes Netz. Nimm mcts:N.
net-needs-usual-board = Das Netz kennt nur das Brett mit 5x5 Kästchen. Nimm mcts:N.
net-damaged = Das ist kein Netz, das „learn net“ geschrieben hat ({ $detail }).
no-exam = Für { $game } gibt es keine Teststellungen. Frag, wo der Coach anders spielt.
remark-closes = Er schließt { $closed ->
        [one] ein Kästchen
       *[other] zwei Kästchen
    }.
remark-run = Er schließt { $closed ->
        [one] ein Kästchen
       *[other] zwei Kästchen
    }, und du kannst { $run } hintereinander schließen.
remark-safe = Er verschenkt kein Kästchen.
remark-gives = Danach kann dein Gegner { $given ->
        [one] 1 Kästchen
       *[other] { $given } Kästchen hintereinander
    } schließen.
remark-gives-least = Er verschenkt { $given } Kästchen, und kein Strich verschenkt weniger.
remark-gives-more = Er verschenkt { $given } Kästchen, ein anderer Strich nur { $least }.
remark-leaves = Du könntest { $run } Kästchen schließen. Nach diesem Strich kann dein Gegner { $given } schließen.
remark-sacrifice = Er verschenkt { $given } Kästchen, ein anderer Strich nur { $least }: ein Opfer, das sich später lohnen soll.
remark-double-deal = Ein Doppelangebot: Er lässt die letzten { $given } Kästchen liegen, damit dein Gegner den nächsten Strich ziehen muss.
remark-greedy = Er schließt ein Kästchen, aber danach kannst du nicht mehr die letzten { $left } liegen lassen und den Zug abgeben.

# The coach

remark-wins = Damit gewinnst du sofort.
remark-misses-win = Ein anderer Zug würde sofort gewinnen.
remark-leaves-threat = Dein Gegner droht zu gewinnen, und das hält ihn nicht auf.
remark-lets-win = Danach kann dein Gegner mit dem nächsten Zug gewinnen.
remark-double-threat = Eine Doppeldrohung: Du kannst dann an zwei Stellen gewinnen, und dein Gegner kann nicht beide verhindern.
remark-blocks = Damit blockierst du deinen Gegner, der gleich gewonnen hätte.
remark-allows-double-threat = Danach kann dein Gegner eine Doppeldrohung aufbauen.
remark-threat = Damit drohst du, im nächsten Zug zu gewinnen.
outlook-untried = Der Coach hat diesen Zug nicht ausprobiert.
outlook-guess = Der Coach schätzt deine Chancen auf { $chances }.
outlook-proven = Wenn beide fehlerlos spielen, { $result ->
       *[win] gewinnst du.
        [draw] endet es unentschieden.
        [loss] verlierst du.
    }
tip-recommended = Empfohlen: { $named }
tip-avoided = Lieber nicht: { $named }
see-why = Zeig warum
counsel-exact = Der Coach hat diese Stellung bis zum Ende durchgerechnet.
counsel-by-net = Die Schätzungen stammen aus { $simulations } Stellungen, die ein trainiertes Netz bewertet hat. Ein Unentschieden zählt halb.
counsel-by-playouts = Die Schätzungen stammen aus { $simulations ->
        [one] 1 simulierten Partie
       *[other] { $simulations } simulierten Partien
    }. Ein Unentschieden zählt halb.
net-loss = Fehler
net-games = Gelernte Partien
net-trained = In { $games } Partien ging der Fehler von { $first } auf { $last }. Der neue Spieler heißt net:1000:{ $file }
other-net-here = Dieses Netz stammt aus einem anderen Training. Wähl einen anderen Ordner oder nimm --overwrite.
not-a-saved-game = Diese Zeile ist keine gespeicherte Partie ({ $detail }).
no-games-to-learn = Hier steht keine beendete Partie Käsekästchen auf 5x5.
board-size = Wie viele Kästchen?
board-size-about = Zeilen × Spalten. Bis 3 × 3 gibt es einen perfekten Spieler. Das Netz kennt nur 5 × 5.
tab-game = Partie
tab-advice = Rat
tab-tree = Suchbaum
levels = Gegen den Computer, von leicht bis schwer
moves-count = Züge: { $count }
play-on-from-here = Hier weiterspielen
coach-thinking = Der Coach denkt nach …
coach-waiting = Der Coach wartet, bis ein Mensch am Zug ist oder die Partie pausiert.
coach-game-over = Die Partie ist aus. Geh mit den Pfeiltasten zurück, dann schaut der Coach auf eine frühere Stellung.
line-start = So steht es jetzt
line-mine = Wenn du spielst: { $named }
line-theirs = Dein Gegner: { $named }
line-progress = Zug { $shown } von { $all }
line-close = Zurück zur Partie

# The search tree

tree-whole = Ganze Suche
tree-slow = Zeitlupe
tree-hint = Klick öffnet eine Stellung. Der Balken ist der Anteil der Siege dessen, der dorthin zog.
tree-most-children = So viele Züge zeigt ein Klick höchstens
tree-depth = So viele Ebenen öffnet ein Klick
tree-root = am Zug
tree-root-about = Die Stellung jetzt
tree-recommended = Empfohlen
tree-proven = Sicher: { $result }
tree-final = Die Partie ist aus.
tree-alike = { $count } gleiche
tree-visits = { $count ->
        [one] 1 Besuch
       *[other] { $count } Besuche
    }
tree-visits-of = Besuche: { $count } von { $all }
tree-played = { $name }: { $named }
tree-same-as = Gespiegelt: { $moves }
tree-score = Stand: { $score }
tree-children = Gezeigte Folgezüge: { $shown } von { $count }
tree-at-random = Zufallszüge
paths-ending = Finde Partien mit diesem Ende
paths-which = Welche ihrer Wege?
paths-all = Alle
paths-fastest = Schnellster
paths-most-visited = Meistbesuchter
paths-best-share = Bester Anteil
paths-best-for = Oder folge dem besten Sieganteil von
paths-none = So ein Ende hat die Suche nicht erreicht. Versuch es in einer späteren Stellung.
paths-one = Ein Weg, mit { $moves ->
        [one] 1 Zug
       *[other] { $moves } Zügen
    }.
paths-several = Wege: { $count }. Gezeigt, vom meistbesuchten an: { $shown }.
slow-step = Nächster Schritt
slow-run = Los
slow-number = Simulation { $number }
stage-select = Auswählen
stage-expand = Erweitern
stage-simulate = Simulieren
stage-back-up = Zurückmelden
stage-select-root = Die Suche beginnt bei der jetzigen Stellung. Hier ist ein Zug noch nicht probiert, also bleibt sie.
stage-select-about = Die Suche steigt hinab. Sie mag Züge, die oft gewonnen haben, und solche, die sie selten probiert hat.
stage-expand-about = Sie fügt einen Zug hinzu, den sie noch nicht probiert hat.
stage-expand-nothing = Das Ergebnis steht hier fest, also kommt nichts hinzu.
stage-simulate-about = Von dort spielt sie { $moves ->
        [one] 1 Zufallszug
       *[other] { $moves } Zufallszüge
    } bis zum Ende. { $result }.
stage-simulate-known = Eine Zufallspartie ist nicht nötig. { $result }.
stage-back-up-about = Jede Stellung auf dem Weg zählt einen Besuch mehr, mit diesem Ergebnis: { $result }.
line-end = { $played }. { $result ->
       *[win] Du gewinnst.
        [draw] Unentschieden.
        [loss] Du verlierst.
    }
lab-coach = Coach
disagree-about = Deine Strategie spielt einige Partien, und der Coach schaut sich ihre Züge an.
disagree-run = Wo spielt der Coach anders?
disagree-summary = In { $count } von { $positions } Stellungen findet der Coach einen anderen Zug deutlich besser. Die teuersten stehen vorn.
disagree-played = Deine Strategie: { $named }
disagree-better = Der Coach: { $named }

# The learning study

study = Lernstudie
study-about = Alle spielen Partien ohne Rat, dann mit dem Coach, dann wieder ohne. Ergebnisse und Zeiten werden unter Pseudonymen gespeichert.
phase-before = Vorher
phase-advised = Mit Rat
phase-after = Nachher
study-level = Stufe { $number } ({ $name })
study-begin = Studie beginnen
study-end = Studie beenden
study-end-question = Studie beenden? Unfertige Partien zählen nicht, und niemand kann weitermachen.
study-running = Es läuft schon eine Studie. Beende sie zuerst.
study-with = Studie: Partie { $number } von { $all }, mit dem Rat des Coachs.
study-without = Studie: Partie { $number } von { $all }, ohne Rat.
study-thanks = Du hast alle Partien der Studie gespielt. Danke!
no-advice-now = In diesem Teil der Studie gibt es keinen Rat.
study-findings = Vorher und nachher
study-download = Als CSV herunterladen
study-progress = Gegen { $opponent }. Begonnen: { $begun }. Fertig: { $finished }. Die Zahlen gelten für die, die fertig sind.
study-score = Punkte im Mittel
study-seconds = Sekunden je Zug

# Machines that learn

game-lose-tic-tac-toe = Verlier-Tic-Tac-Toe
game-lose-tic-tac-toe-about = Wer drei in einer Reihe hat, verliert.
move-in-lose-tic-tac-toe = Feld { $name }
game-achi = Achi
game-achi-about = Setz vier Steine und zieh sie dann, bis drei in einer Reihe stehen.
move-in-achi = Punkt { $name }
about-hoyle = Siebzehn Berater, bevor es etwas gelernt hat
remark-loses = Damit verlierst du sofort.
category-learned = Berater und Erfahrung
word-decided = entschieden
knowledge-width = Jeder Eintrag in „{ $table }“ braucht { $count } ganze Zahlen.
file-in-the-way = Diese Datei gibt es schon. Wähl einen anderen Namen oder nimm --overwrite.
lab-cards = Regelkarten
rule-card-1 = Mach deine Reihe voll
rule-card-2 = Blockier ihre Reihe
rule-card-3 = Gegenüber meiner letzten Ecke
rule-card-4 = Gegenüber ihrer letzten Ecke
rule-card-5 = Irgendein freies Feld
rule-card-6 = Eine Ecke
rule-card-7 = Die Mitte
rule-card-8 = Ein Rand
rule-card-9 = Rand, wenn sie Gegenecken haben
rule-card-10 = Ecke neben meiner letzten Ecke
my-deck = Mein Stapel
deck-turn = Zug { $turn }
deck-about = In jedem Zug wird die erste Karte gespielt, die passt. Passt keine, hast du verloren.
bad-deck = „{ $word }“ passt nicht. Ein Stapel hat fünf Züge, getrennt durch /, mit Karten von 1 bis 10.
not-a-deck = Diese Strategie ist kein Stapel aus Regelkarten, oder sie wurde umgebaut.
evolution-balance = Siege minus Niederlagen
evolution-decks = Stapel
evolution-generations = Generation
evolution-fresh = In neuen Partien holt Generation 1 je Partie { $first } Punkte, Generation { $generation } holt { $last }.
evolution-died-out = Es gibt kein Paar mehr, das Kinder bekommt. Die Stapel sind ausgestorben.
evolution-best = Der beste Stapel: { $deck }
bags-need-nine = Die Beutel lernen nur tic-tac-toe und lose-tic-tac-toe.
bags-so-far = Partien: { $games }, davon verloren: { $lost }. Beutel: { $bags }. Zettel entfernt: { $removed }.
bags-safe = Es kann nicht mehr verlieren.
bags-can-lose = Es kann noch verlieren.
bags-hopeless = Ein erster Beutel ist leer: Auf diesem Platz ist kein Zettel sicher.
hoyle-needs-cells = Hoyle kann { $game } nicht lernen. Es lernt Spiele, in denen Steine auf ein Raster gesetzt werden.
test-passed = Sieben Unentschieden in Folge, nach insgesamt { $contests } Partien.
test-so-far = Partien: { $contests }. Unentschieden in Folge: { $draws } von 7.
test-knowledge = Bisher gelernt: entschiedene Stellungen { $states }, Eröffnungen { $openings }, Arten von Gabeln { $forks }, Muster { $patterns }.
advisor = Berater
relevance = Relevanz
significance = Treffer
agreement-about = Relevanz: wie oft ein Berater eine Vorliebe hatte, wenn der Experte zog. Treffer: wie oft der Experte dann zustimmte.

# The Lab

screen-lab = Labor
lab-tree = Spielbaum
lab-evolution = Evolution
lab-bags = Beutel
lab-net = Neuronales Netz
open-in-build = Unter „Bauen“ öffnen
play-against-it = Dagegen spielen
start-again = Von vorn
sparring-random = Zufällig
sparring-watchful = Wachsam
sparring-perfect = Perfekt
print-cards = Karten drucken
deck-pick = Klick die Karten für Zug { $turn } an, die wichtigste zuerst
deck-hint = Auf jeder Karte bist du das Kreuz, und ein grüner Punkt zeigt, wohin sie spielt. Wähl unten einen Zug. Ein Klick auf eine Karte im Stapel nimmt sie heraus.
deck-safe = Niemand kann diesen Stapel schlagen.
deck-stuck = In Zug { $turn } passt keine Karte zu diesem Brett.
deck-loses = So kann er verlieren.
result-win = Sieg
result-draw = Remis
result-loss = Verlust
game-tree-about = Jeder Zug führt zu einem neuen Brett, und jedes davon zu weiteren. Klick einen Zug an, um im Baum hinabzusteigen.
game-tree-merge = Spiegelbilder nur einmal zählen
game-tree-map = Die Karte der besten Züge
game-tree-map-about = Bei jedem Zug steht, wie die Partie für seinen Spieler endet, wenn danach niemand einen Fehler macht.
game-tree-games = Partien von hier aus: { $count }. So enden sie:
game-tree-counting = Ich zähle …
evolved-deck = Gezüchteter Stapel
evolution-about = Stapel aus Regelkarten spielen Tic-Tac-Toe. Wer nicht verliert, bekommt Kinder, die Karten von beiden Eltern erben.
evolution-run = { $count } auf einmal
evolution-classroom = Nur zwei Kinder je Paar
evolution-mutates = Mutation
evolution-keeps-best = Der beste Stapel lebt weiter
evolution-fittest = Der beste Stapel dieser Generation
evolution-generation = Generation { $number }
evolution-play = Jeder Stapel spielt eine Partie als Kreuz. Ein Sieg in 3, 4 oder 5 Zügen gibt 4, 3 oder 2 Punkte, ein Unentschieden 1.
evolution-sort = Die Stapel werden nach Punkten sortiert. Wer keine hat, bekommt keine Kinder.
evolution-splice = Nachbarn bilden Paare. Ein Würfel sagt, nach welchem Zug sie ihre Karten tauschen. Dann gehen die Eltern in Rente.
evolution-points = Stapel { $number }: { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }
evolution-parent = Stapel { $number }
evolution-child = Kind
evolution-die = Der Würfel zeigt { $die }
bags-about = Die Maschine hat für jedes Brett einen Beutel mit Zetteln und zieht einen davon. Was nicht passt oder die Partie verliert, kommt heraus.
bags-practice = Übungspartien
bags-run = Bis sie fertig ist
bags-hold = Die Zettel sind
bags-squares = Felder
bags-seat = Die Maschine zieht
bags-first = Zuerst
bags-second = Als Zweite
bags-in-turn = Abwechselnd
bags-reward = Zettel belohnen, die nicht verlieren
bags-play = Eine Partie spielen
bags-won = Die Maschine gewinnt
bags-beaten = Du gewinnst, und die Maschine lernt
bags-lost = Die Maschine verliert und lernt
bags-of-this-game = Die Beutel dieser Partie, wie sie jetzt sind
bags-drew-card = Sie zog Karte { $card }: { $name }.
bags-drew-square = Sie zog Feld { $square }.
bags-taken-out = Dieser Zettel kommt heraus.
test-about = Hoyle kennt nur die Regeln und fragt zu jedem Zug 17 Berater. Es lernt von einem perfekten Spieler, bis es sieben Partien in Folge unentschieden spielt.
test-about-person = Spiel sieben Partien in Folge unentschieden gegen einen perfekten Spieler. Du hast 25 Partien.
test-taker = Wer macht den Test?
test-run = Test machen
test-one = Eine Partie
test-next = Nächste Partie
test-learns = Es lernt aus seinen Partien
test-contest = Partie { $number }, nach Zug { $shown } von { $all }
test-resigned = Hoyle sah den sicheren Verlust und gab auf.
test-agreed = Wie du
agreement-about-person = Relevanz: wie oft ein Berater eine Vorliebe hatte, wenn du zogst. Daneben: wie oft du seinem Rat dann gefolgt bist.
comments-about = Geh eine Partie durch, um ihre heutigen Kommentare zu jedem Zug zu sehen: ! entscheidet, × verbietet, Stimmen reichen von −10 bis +10.
net-about = Ein Netz mit 100 verborgenen Einheiten spielt Käsekästchen gegen sich selbst und lernt zu schätzen, wer gewinnt. So wurde auch das Netz des Coachs trainiert.
net-train = Trainieren
net-ready = Das Netz ist trainiert. Bei Käsekästchen steht es jetzt unter „Spielen“ und „Turnier“ bei den Engines.
net-loss-about = Der Fehler sagt, wie weit es danebenliegt. Er wird nie 0, weil eine offene Partie noch so oder so ausgehen kann.
outlook-score = Wenn beide fehlerlos spielen, { $result ->
       *[win] gewinnst du mit
        [draw] endet es
        [loss] verlierst du mit
    } { $mine } zu { $theirs }.
contrast-proven = Mit dem empfohlenen Zug { $result ->
       *[win] kannst du gewinnen.
        [draw] kannst du unentschieden spielen.
        [loss] verlierst du auch.
    }
contrast-score = Mit dem empfohlenen Zug sind es { $mine } zu { $theirs }.
contrast-guess = Für den empfohlenen Zug schätzt er { $chances }.
remark-cannot-stop = Dein Gegner kann an zwei Stellen gewinnen. Das blockiert eine, aber beide kannst du nicht verhindern.
counsel-no-worse = Kein anderer Zug sieht deutlich schlechter aus. { $source }
the-computer = Der Computer

# Breakthrough and chess

game-breakthrough = Breakthrough
game-breakthrough-about = Bring eine Figur auf die andere Seite durch.
move-in-breakthrough = Zug { $name }
game-chess = Schach
game-chess-about = Setz den König matt.
move-in-chess = Zug { $name }
about-runner = Schlägt und zieht dorthin, wo es sicher ist
about-trader = Gewinnt Material und meidet angegriffene Felder
pick-up = Figur von { $named } aufnehmen

# Tutorials. A piece's name is always the subject, so that it needs no other case.

piece-token = ein Stein
piece-mark = ein Zeichen
piece-marker = ein Stein
piece-line = ein Strich
piece-box = ein Kästchen
piece-box-many = Kästchen
piece-piece = eine Figur
piece-pawn = ein Bauer
piece-knight = ein Springer
piece-bishop = ein Läufer
piece-rook = ein Turm
piece-queen = eine Dame
piece-king = der König
how-to-play = Spielregeln
how-to-play-game = Spielregeln: { $game }
lessons-building = Strategien bauen
tutorial-needs-board = { $game } hat kein Brett und daher keine Bildanleitung. Eine Strategie dafür kann ein Plakat bekommen.
tutorial-learning = Ich spiele Zufallspartien, um die Regeln zu lernen …
tutorial-legend = Grüne Pfeile und Ringe zeigen, was erlaubt ist. Eine blasse Figur wird geschlagen. Ein rotes Kreuz ist nicht erlaubt.
tutorial-coverage = Gelernt aus { $games } Zufallspartien. Arten von Zügen: { $kinds }. Arten von Enden: { $endings }. Die letzten { $patience } Partien zeigten nichts Neues, aber eine noch seltenere Regel könnte fehlen.
chapter-start = Der Anfang
chapter-moves = Züge
chapter-captures = Schlagen
chapter-rare = Besondere Züge
chapter-bans = Nicht erlaubt
chapter-wins = Gewinnen und verlieren
chapter-draws = Unentschieden
start-empty = Am Anfang ist das Brett leer.
start-with-pieces = So stehen die Figuren am Anfang. Wer unten sitzt, beginnt.
turns-always = Die Spieler wechseln sich ab. Hier hat der erste gezogen, und der zweite antwortet.
turns-mostly = Die Spieler wechseln sich ab, aber nach manchen Zügen ist man noch einmal dran. Hier antwortet der zweite.
list-comma = { $first }, { $second }
list-or = { $first } oder { $second }
way-anywhere = irgendeine
way-straight = gerade
way-forwards = vorwärts
way-backwards = rückwärts
way-sideways = seitwärts
way-diagonally = schräg
way-diagonally-forwards = schräg vorwärts
way-diagonally-backwards = schräg rückwärts
slant-across = waagerecht
slant-upright = senkrecht
does-place = In deinem Zug kommt { $piece } von dir dazu.
does-place-at-first = In jedem deiner ersten { $turns } Züge kommt { $piece } von dir dazu.
does-place-and-gain = Wenn { $piece } { $count ->
        [one] { $one }
       *[other] { $count } { $many }
    } fertig macht, { $count ->
        [one] gehört es
       *[other] gehören sie
    } dir.
and-again = { $words } Derselbe Spieler zieht dann noch einmal.
does-one-step = { $piece } zieht einen Schritt { $ways }.
does-slide = { $piece } zieht { $ways }, so weit der Weg frei ist.
does-leap = { $piece } springt { $long } Schritte in eine Richtung und { $short } zur Seite, über alles hinweg.
does-go-anywhere = { $piece } auf dem Brett zieht auf irgendeinen freien Platz.
does-capture = { $piece } schlägt { $ways }.
does-capture-alike = { $piece } schlägt auf denselben Wegen.
does-from-row = Nur von dieser Reihe aus darf { $piece } { $steps } Schritte { $ways } ziehen.
does-promote = Kommt { $piece } hier an, steht dort stattdessen { $kinds }.
does-move-together = { $piece } zieht { $steps } Schritte und { $other } { $more }, in einem Zug.
only-if-unmoved = { $words } Beide dürfen noch nicht gezogen haben.
does-pass = { $piece } schlägt im Vorbeigehen und zieht dabei hinter die geschlagene Figur.
only-at-once = { $words } Das geht nur direkt nach deren Zug.
ban-occupied = { $piece } darf nicht auf einen besetzten Platz.
ban-not-yet = { $piece } darf noch nicht hierhin, obwohl der Platz frei ist.
ban-jumping = Eine Figur, die auf einer Linie zieht, darf nicht springen.
ban-capturing = So darf { $piece } nicht schlagen.
ban-moving = So zieht { $piece } nur beim Schlagen.
ban-backwards = { $piece } zieht nie rückwärts.
ban-exposing = Nach deinem Zug darf { $piece } nicht angegriffen sein. Hier würde die umkreiste Figur angreifen.
end-row-wins = Wer { $length } in einer Reihe hat, { $slant }, gewinnt.
end-row-loses = Wer { $length } in einer Reihe hat, { $slant }, verliert.
end-far-side = Wer die andere Seite erreicht, gewinnt.
end-no-pieces = Wer die letzte gegnerische Figur schlägt, gewinnt.
end-trapped = Wird { $piece } angegriffen und kein Zug hilft, hat sein Spieler verloren.
end-most = Ist kein Zug mehr übrig, gewinnt, wer mehr { $many } hat.
end-unexplained = Auch so kann eine Partie gewonnen werden.
end-stuck = Unentschieden: Wer am Zug ist, kann nicht ziehen, aber { $piece } wird nicht angegriffen.
end-repetition = Unentschieden: Dieselbe Stellung kommt zum dritten Mal.
end-quiet = Unentschieden: { $moves } Züge beider Seiten lang wurde weder geschlagen, noch hat { $piece } gezogen.
end-too-few = Unentschieden: Es sind zu wenige Figuren übrig, um zu gewinnen.
end-as-many = Unentschieden: Beide haben gleich viele { $many }.
end-full = Unentschieden: Das Brett ist voll.
try-shown = Probier es: Mach den markierten Zug.
try-any = Probier einen Zug, der hier erlaubt ist.
try-right = Das ist der Zug.
try-allowed = Dieser Zug ist erlaubt.
try-next = Weiter
print-rules = Regeln drucken
print-puzzles = Rätsel drucken
printing = Ich erstelle die Seiten …
poster = Plakat zum Drucken
poster-about = Der Graph und eine Stellung für jeden Block, der Punkte gibt
poster-graph = Der Graph
poster-decisions = Wo jeder Block entscheidet
poster-decided = „{ $block }“ entscheidet für: { $with }. Ohne ihn käme auch das infrage: { $without }.
poster-idle = In { $positions } Stellungen aus ihren Partien haben diese nie allein entschieden: { $blocks }
puzzles-of = Rätsel: { $game }
puzzles-intro = Das Zeichen unter jedem Brett zeigt, wer am Zug ist. Jedes Rätsel hat genau eine Lösung.
puzzles-none = Für dieses Spiel gibt es keine solchen Rätsel.
puzzle-one = Gewinn in einem Zug
puzzle-two = Gewinn in zwei Zügen
puzzle-stop = Wehr die Drohung ab
puzzle-your-move = Dein Zug:
puzzle-answers = Lösungen
deck-first = Erste Wahl
deck-else = { $place }. Wahl
deck-take-edited = Stapel aus „Bauen“ auslegen
test-take-edited = Den aus „Bauen“ testen
test-unpassable = In diesem Spiel gewinnt immer, wer perfekt spielt und anfängt. Bestehen kann also niemand. Schau zu, was Hoyle lernt.
evolution-die-idle = Der Würfel zeigt { $die }, also wird nichts getauscht
evolution-key = Die Zahlen sind die Regelkarten, mit einem Häufchen für jeden Zug. Eine Partie, die früh aufhört, ist verloren, weil keine Karte gepasst hat.
file-named-twice = Dieser Name steht für zwei Dateien. Gib jeder ihren eigenen.
try-other = Das ist auch erlaubt, aber nicht der markierte Zug.
tutorial-legend-placing = Grüne Pfeile und Ringe zeigen, was erlaubt ist. Ein blasser Stein wird gerade gesetzt. Ein rotes Zeichen zeigt, was nicht erlaubt ist.
tutorial-one-game = Die Anleitung gilt für das Spiel, das du zuerst nennst. Lass --game weg.
tutorial-unknown = Das ist weder ein Spiel noch eine Strategie. { $game } { $strategy }
