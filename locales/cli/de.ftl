## The command line

advise-best = Der beste Zug: { $best }
bags-need-nine = Die Beutel lernen nur tic-tac-toe und lose-tic-tac-toe.
best = bester
book-built = Das Buch enthält { $positions } Stellungen.
built-without-window = Dieses Programm wurde ohne Fenster gebaut.
check-failed = { $file }: { $count } Fehler
check-games = { $file }: Sie spielt { $games }, aber nicht { $others }. { $cause }
check-passed = { $file }: in Ordnung
check-warned = { $file }: keine Fehler, aber { $count ->
    [one] 1 Warnung
   *[other] { $count } Warnungen
  }
column-depth = Tiefe
column-lines = Wege
column-move = Zug
column-score = Punkte
column-visits = Besuche
evolution-best = Der beste Stapel: { $deck }
evolution-fresh = In neuen Partien holt Generation 1 je Partie { $first } Punkte, Generation { $generation } holt { $last }.
export-over-source = Aus dieser Datei besteht die Strategie. Exportiere sie unter einem anderen Namen.
file-in-the-way = Diese Datei gibt es schon. Wähl einen anderen Namen oder nimm --overwrite.
file-named-twice = Dieser Name steht für zwei Dateien. Gib jeder ihren eigenen.
folder-other-games = Ein Turnier dieses Ordners spielt { $game }, also wären nicht dabei: { $files }.
folder-without-files = Der Ordner enthält keine YAML-Dateien.
grade-example = Zum Beispiel nach { $moves }. { $slip }
lesson-unsolved = Die Lösung erreicht das Ziel nicht. { $cause }
net-trained = In { $games } Partien ging der Fehler von { $first } auf { $last }. Der neue Spieler heißt net:1000:{ $file }
no-saved-results = Hier gibt es keine gespeicherten Ergebnisse. „tournament --out“ und das Fenster schreiben sie.
no-such-path = Diese Datei oder diesen Ordner gibt es nicht. „playgraph --help“ nennt die Befehle.
no-window = Das Fenster lässt sich nicht öffnen: { $cause } Diese Befehle gehen ohne Fenster: { $commands }. Siehe playgraph --help.
not-a-deck = Diese Strategie ist kein Stapel aus Regelkarten, oder sie wurde umgebaut.
pin-broken = Der Merker nach „{ $moves }“ ist nicht erfüllt. { $wish }.
pin-unknown = Dieser Merker lässt sich nicht prüfen: { $cause }
position-drawn = Die Partie ist zu Ende: unentschieden.
position-open = Spieler { $seat } ist am Zug. Erlaubt sind: { $legal }.
position-won = Die Partie ist zu Ende: Spieler { $seat } hat gewonnen.
results-not-tournament = Das sind gespeicherte Ergebnisse. Öffne sie mit „playgraph ORDNER“.
serve-room-hint = Nur dieser Computer kann sich verbinden. Mit --room können es auch die anderen.
serve-running = Behalte den Link der Leitung für dich. Strg + C beendet den Server, ohne dass etwas verloren geht.
tutorial-one-game = Die Anleitung gilt für das Spiel, das du zuerst nennst. Lass --game weg.
tutorial-unknown = Das ist weder ein Spiel noch eine Strategie. { $game } { $strategy }
unknown-part = In dieser Datei gibt es keine Teilstrategie „{ $name }“.
warning = Warnung: { $message }
workshop-made = Die Hausregeln verbieten: { $names }.
workshop-next = Öffne ihn mit: playgraph { $folder }
