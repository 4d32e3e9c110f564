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
yaml-syntax = Das ist kein gültiges YAML: { $detail }.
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
player-unavailable = Diese Version hat keinen Spieler „{ $name }“. Nimm mcts:N.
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
example-at-start = leeres Brett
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
advise-needs-engine = „{ $name }“ gibt keinen Rat. Nimm mcts:N.
advice = { $best } ist am besten, nach { $simulations } Simulationen.
proven-win = gewinnt bei bestem Spiel
proven-draw = endet bei bestem Spiel unentschieden
proven-loss = verliert gegen bestes Spiel
not-tried = nicht ausprobiert
won-share = gewann { $share } von { $visits } Simulationen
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
system-league-rules = Jeder trifft jeden. Ein Sieg gibt 3 Punkte, ein Remis 1.
system-knockout-rules = Die Paarungen werden ausgelost. Wer gewinnt, kommt weiter und erhält einen Punkt.
unknown-tournament = Das ist weder eine Datei noch ein Ordner noch ein mitgeliefertes Turnier.
unknown-forbid = „{ $name }“ ist weder ein Block noch eine mitgelieferte Strategie.
forbidden = Die Strategie nutzt „{ $name }“, und das ist hier verboten.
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
column-lost = Verloren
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
