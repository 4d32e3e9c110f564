# playgraph's own messages, by the first module that uses each. Blocks, lessons and games keep theirs beside them.

## Files, numbers and spelling

ambiguous-number = „{ $value }“ ist mehrdeutig. Meinst du { $large } oder { $small }? Schreib eines davon.
cannot-read = Das lässt sich nicht lesen: { $cause }
cannot-write = Hier lässt sich nicht speichern: { $cause }
choose-from = { $complaint } Zur Wahl stehen: { $names }.
count-games = { $count ->
    [one] 1 Partie
   *[other] { $count } Partien
  }
did-you-mean = { $complaint } Meintest du „{ $name }“?
expected-list = Hier wird eine Liste erwartet, etwa [a, b].
expected-map = Hier werden Einträge der Form „Schlüssel: Wert“ erwartet.
expected-word = Hier wird ein einzelnes Wort oder eine Zahl erwartet.
file-empty = Die Datei ist leer.
file-not-text = Das ist keine Textdatei. Speichere sie als reinen Text in UTF-8.
file-too-large = Die Datei ist größer als die Grenze von 2 MB.
file-wiped = Die Datei ist beschädigt: Sie enthält nur Nullbytes.
format-too-new = Die Datei hat Format { $found }, dieses playgraph kennt nur Format { $known }. Installiere ein neueres playgraph.
io-denied = Es ist geschützt oder in einem anderen Programm geöffnet. Prüf deine Rechte oder schließ es dort.
io-full = Der Datenträger ist voll. Schaff Platz oder wähl ein anderes Laufwerk.
io-is-folder = Das ist ein Ordner, keine Datei.
io-not-folder = An der Stelle eines Ordners liegt eine Datei.
io-not-found = Diese Datei oder diesen Ordner gibt es nicht.
io-other = { $detail }.
key-twice = „{ $key }“ kommt doppelt vor.
missing-key = „{ $key }“ fehlt.
new = Neu
no-threads = Die Threads lassen sich nicht starten: { $detail }.
not-a-number = „{ $value }“ ist keine Zahl.
not-whole = „{ $value }“ ist keine ganze Zahl von { $least } bis { $most }.
searching = Wird gelöst: bisher { $millions } Millionen Stellungen …
unknown-block = Unbekannter Block „{ $name }“.
unknown-choice = „{ $value }“ steht nicht zur Wahl.
unknown-key = Unbekannter Schlüssel „{ $key }“.
verbatim = { $words }
veto = verboten
wording-syntax = Der Wortlaut ist kein gültiges Fluent: { $detail }
yaml-alias-too-large = Die Aliase der Datei ergeben mehr als die Grenze von 2 MB.
yaml-key-not-word = Ein Schlüssel muss ein Wort sein, keine Liste oder Zuordnung.
yaml-syntax = Das ist kein gültiges YAML: { $detail }. Prüfe die Einrückung, die Klammern und ob nach jedem Doppelpunkt ein Leerzeichen steht. Text mit Doppelpunkt braucht Anführungszeichen.
yaml-too-deep = Die Datei ist tiefer verschachtelt als die Grenze von { $limit } Ebenen.
yaml-two-documents = Hier beginnt ein zweites Dokument. Jedes gehört in eine eigene Datei.

## Games and players

about-alternator = Kooperiert und verrät abwechselnd
about-always-cooperate = Verrät nie
about-always-defect = Kooperiert nie
about-average-joe = Baut eigene Reihen
about-best-reply = Verdient am meisten, wenn der Rivale bleibt
about-chain-master = Zählt die langen Ketten und opfert zwei Kästchen, um die nächste zu bekommen.
about-champion = Weiß, welche Reihen das Endspiel gewinnen
about-chaos-ai = Stellt Fallen
about-cost-plus = Schlägt fest auf die Kosten auf
about-dragon = Rechnet acht Züge voraus
about-empathic-joe = Achtet auch auf deine Reihen
about-entrant = { $name }: { $message }
about-forgiving-punisher = Schlägt zurück und bietet dann Frieden an
about-fox = Baut offene Reihen, verschenkt nichts
about-grabber = Schließt ein Kästchen, wenn es geht, und zieht sonst irgendeinen Strich.
about-grudger = Verzeiht keinen Verrat
about-hoyle = Siebzehn Berater, bevor es etwas gelernt hat
about-keeper = Nimmt jedes Kästchen und verschenkt so wenige wie möglich.
about-matcher = Verlangt, was der Rivale verlangt hat
about-mcts = Probiert vor jedem Zug { $simulations } Partien
about-net = Bewertet vor jedem Zug { $simulations } Stellungen mit einem trainierten Netz
about-never-forgiving-punisher = Schlägt bis zum Ende zurück
about-owl = Rechnet vier Züge voraus
about-perfect = Macht nie einen Fehler. Nach einer zufälligen Eröffnung denkt er vielleicht lange nach.
about-person = Spielt per Klick
about-premium = Verlangt immer einen hohen Preis
about-random = Spielt irgendeinen Zug
about-runner = Schlägt und zieht dorthin, wo es sicher ist
about-starter = Spielt in die Mitte
about-tit-for-tat = Tut, was der Rivale getan hat
about-tit-for-two-tats = Schlägt nach zweimal Verrat zurück
about-trader = Gewinnt Material und meidet angegriffene Felder
about-undercutter = Geht eins unter den Rivalen
about-unsaved = Wie unter „Bauen“, noch nicht gespeichert
about-watchdog = Gewinnt und blockiert
about-win-stay-lose-shift = Wechselt nach einer schlechten Runde
all-vetoed = Alle Züge waren verboten.
bad-parameter = Parameter „{ $name }“: { $cause }
bad-simulations = Die Zahl der Simulationen liegt außerhalb der Grenzen: { $cause }
block-needs-open-game = { $block } geht in { $game } nicht: Beide wählen gleichzeitig, also gibt es keinen Zug, von dem aus man vorausdenken könnte.
comment-repetition = Zum dritten Mal dieselbe Stellung
draw = Unentschieden
engine-needs-open-game = MCTS kann { $game } nicht spielen, weil dort verdeckt gewählt wird.
engine-not-strategy = „{ $name }“ ist eine Engine, hier wird eine Strategie gebraucht.
forbidden = Hier wird „{ $name }“ benutzt, und das verbieten die Hausregeln. Nimm es heraus oder frag die Leitung.
forbidden-copy = Das ist eine Kopie von „{ $name }“, und das verbieten die Hausregeln. Bau eine eigene Strategie.
game-in-scenario = { $game }: { $scenario }
game-is-over = Die Partie ist zu Ende, es gibt keinen Zug mehr.
house-rules = Hausregeln
in-field = { $field }: { $cause }
market-after = Nach { $rounds ->
        [one] einer Runde
       *[other] { $rounds } Runden
    }
market-profit = Gewinn
max-steps = Die meisten Schritte für einen Zug. Wer mehr braucht, verliert die Partie.
move-after-end = Zug Nummer { $number }, „{ $name }“, kommt nach dem Ende der Partie.
move-illegal = Zug Nummer { $number }, „{ $name }“, ist nicht erlaubt. Erlaubt sind: { $legal }.
name = Name
no-net = Für { $game } gibt es kein trainiertes Netz. Nimm mcts:N.
no-perfect-play = In { $game } wählen beide gleichzeitig, und die beste Wahl hängt vom Rivalen ab. Darum gibt es kein perfektes Spiel als Vorbild oder Maßstab. Vergleiche stattdessen die Gewinne.
no-scenarios = { $game } hat keine Szenarien. Die gibt es für price-war und prisoners-dilemma.
no-solver = { $game } ist zu groß zum Lösen und hat darum keinen perfekten Spieler.
player-number = Spieler { $number }
round-number = Runde { $number }
unknown-forbid = „{ $name }“ ist weder ein Block noch eine mitgelieferte Strategie.
unknown-game = Unbekanntes Spiel „{ $name }“.
unknown-player = „{ $name }“ ist weder eine Datei noch eine mitgelieferte Strategie noch eine Engine.
wins = { $name } gewinnt
would-forfeit = Sie würde nach { $moves } kampflos verlieren. { $cause }
wrong-game-strategy = „{ $name }“ ist eine Strategie für { $own }, das Spiel hier ist aber { $game }.
yardstick-common = am besten für beide
yardstick-equilibrium = Gleichgewicht

## Strategies, blocks and the checker

author = Gebaut von
bad-pattern = „{ $value }“ ist kein Muster. Es braucht ein x und höchstens { $reach } Felder davon entfernt nur m, t, e, p und Punkte.
block-failed = Der Block { $name } ist gescheitert: { $cause }
block-name-taken = „{ $name }“ heißt schon ein mitgelieferter Block. Wähle einen anderen Namen.
block-without-code = Der Block { $name } geht in diesem Spiel nicht.
broken-block = Der selbst gebaute Block „{ $name }“ lässt sich nicht lesen.
broken-strategy = Die Strategie „{ $name }“ lässt sich nicht lesen.
category-board = Aufs Brett schauen
category-decide = Entscheiden
category-extra = Blöcke mit Skript
category-flow = Wiederholen und kombinieren
category-imagine = Vorausdenken
category-learned = Berater und Erfahrung
category-market = Bisherige Runden ansehen
category-memory = Zahlen merken
category-score = Punkte geben
category-turn = Nach dem Zug fragen
cycle = Die Leitungen bilden einen Kreis durch { $nodes }. Zum Wiederholen gibt es for-each-direction und for-each-move.
example = Beispiel: { $position }, „{ $sentence }“ für Zug { $rated } { $result }.
example-after = nach { $moves }
example-at-start = am Anfang
example-result = endet bei „{ $exit }“ mit { $score } Punkten
example-veto = verbietet ihn
expected-position = Hier werden zwei Zahlen erwartet, etwa [240, 80].
help = Maus und Tasten
inside-and-outside = „{ $node }“ ist innerhalb und außerhalb einer Schleife erreichbar. Nimm für beides je einen eigenen Block.
knob-out-of-range = Der Wert des Reglers muss zwischen min und max liegen.
knowledge-width = Jeder Eintrag in „{ $table }“ braucht { $count } ganze Zahlen.
label = Eigene Beschriftung
missing-parameter = { $block } braucht den Parameter „{ $name }“.
missing-strategy = Die Strategie „{ $name }“ steckt nicht in dieser Datei, liegt nicht daneben und wird nicht mitgeliefert. Leg ihre Datei daneben.
moves = Züge
needs-loop = „{ $name }: { $value }“ geht nur innerhalb einer Schleife { $block } im selben Graphen.
nested-too-deep = Schleifen und Teilstrategien sind tiefer verschachtelt als die Grenze von { $limit }.
never-their-move = In diesem Spiel kann der Gegner nie deinen Zug machen, die Antwort ist also immer nein. Frag nach einem Probewurf „Kann mein Gegner irgendwo gewinnen?“.
no-blocks = Es gibt noch keine Blöcke.
no-move = Wenn alle Züge verboten sind
no-start = Kein Block ist der Start.
opponent = Spiele gegen
parameter-not-for-scripts = Der Parameter „{ $name }“ muss eine Zahl, eine Auswahl oder ein Text sein und darf nicht wie eine Variable des Skripts heißen.
parts = Teilstrategien
pin-needs-move = Ein Merker braucht genau einen Zug, unter „play“ oder „avoid“.
reference-default = Vorgabe `{ $value }`
reference-exits = Ausgänge: { $names }
reference-games = Nur in: { $names }
reference-graph = Er ist ein Graph aus einfacheren Blöcken, der sich im Editor öffnen lässt.
reference-intro = Diese Seite schreibt `playgraph blocks` aus den Deklarationen in `blocks/`.
reference-number = eine Zahl
reference-pattern = Reihen von oben, getrennt durch `/`: `x` Landefeld, `m` meiner, `t` gegnerischer, `e` leer, `p` jetzt spielbar, `.` beliebig
reference-refused = Nicht erlaubt in: { $names }
reference-required = Pflicht
reference-script = Er ist ein Skript.
reference-search = Er gilt als Suche, die ein Turnier verbieten kann.
reference-strategy = der Name einer Strategie
reference-text = beliebiger Text
reference-title = Blöcke
reference-whole = eine ganze Zahl von { $least } bis { $most }
script-error = { $detail }
script-exit = Das Skript hat „{ $word }“ geantwortet, seine Ausgänge sind aber: { $exits }.
script-score = Die Punktzahl muss eine endliche Zahl bleiben.
script-syntax = Das Skript hat einen Fehler: { $detail }
start = Start
take-back = Zurücknehmen
too-many-blocks = Mit allem, was sie nutzt, überschreitet die Strategie die Grenze von { $limit } Blöcken.
too-many-exits = Ein Block hat höchstens { $limit } Ausgänge, jeder mit eigenem Namen.
too-many-steps = Die Strategie hat die Grenze von { $limit } Schritten in einem Zug überschritten. Nimm weniger Schleifen oder schau weniger weit voraus.
tournament-not-strategy = Das ist eine Turnierdatei, keine Strategie.
unknown-exit = { $block } hat keinen Ausgang „{ $name }“.
unknown-knob = Unbekannter Regler „{ $name }“.
unknown-node = Es gibt keinen Block mit dem Schlüssel „{ $name }“.
unknown-parameter = { $block } hat keinen Parameter „{ $name }“.
unreachable = „{ $node }“ ist unerreichbar: Vom Start führt keine Leitung hin, der Block läuft also nie.
uses-itself = „{ $name }“ nutzt sich selbst. Das darf keine Strategie.
uses-itself-through = „{ $name }“ nutzt sich selbst, über „{ $other }“. Das darf keine Strategie.
wire-to-note = Eine Notiz hat keine Leitungen.
word-above = größer als
word-at-least = mindestens
word-at-most = höchstens
word-below = kleiner als
word-blocked = besetzt
word-card = Karte
word-current = diese Richtung
word-decided = entschieden
word-decrease = senken
word-done = fertig
word-each = jeweils
word-east = Osten
word-equal = gleich
word-error = Fehler
word-game-over = Spielende
word-how = Wie
word-increase = erhöhen
word-is = Ist
word-me = ich
word-mine = meine
word-mover = der Ziehende
word-multiply = malnehmen
word-next = weiter
word-no = nein
word-nobody = niemand
word-none = keiner
word-north-east = Nordosten
word-north-west = Nordwesten
word-one = einer
word-opponent = mein Gegner
word-points = Punkte
word-rivals = die des Rivalen
word-set = setzen
word-south = Süden
word-south-east = Südosten
word-south-west = Südwesten
word-strategy = Strategie
word-three = drei
word-turn = Zug
word-two = zwei
word-waiter = der Wartende
word-weight = Gewicht
word-west = Westen
word-who = Wer
word-whose = Wessen
word-win = Sieg
word-yes = ja
wrong-game-block = { $block } geht nur in { $games }, das Spiel dieser Strategie ist aber { $game }.

## Scores, reasons and pins

pin-avoid = { $place }: soll hier nicht spielen
pin-play = { $place }: soll hier spielen

## The coach and its search tree

advise-needs-engine = „{ $name }“ gibt keinen Rat. Nimm mcts:N oder net:N.
contrast-guess = Mit dem empfohlenen Zug schätzt der Coach { $chances }.
contrast-proven = Mit dem empfohlenen Zug { $result ->
       *[win] kannst du gewinnen.
        [draw] kannst du unentschieden spielen.
        [loss] verlierst du auch.
    }
contrast-score = Mit dem empfohlenen Zug sind es { $mine } zu { $theirs }.
counsel-by-net = Die Schätzungen stammen aus { $simulations } Stellungen, die ein trainiertes Netz bewertet hat. Ein Unentschieden zählt halb.
counsel-by-playouts = Die Schätzungen stammen aus { $simulations ->
        [one] 1 simulierten Partie
       *[other] { $simulations } simulierten Partien
    }. Ein Unentschieden zählt halb.
counsel-exact = Der Coach hat diese Stellung bis zum Ende durchgerechnet.
counsel-no-worse = Kein anderer Zug sieht deutlich schlechter aus. { $source }
is-to-move = { $name } ist dran
line-end = { $played }. { $result ->
       *[win] Du gewinnst.
        [draw] Unentschieden.
        [loss] Du verlierst.
    }
line-mine = Wenn du spielst: { $named }
line-start = So steht es jetzt
line-theirs = Dein Gegner: { $named }
outlook-guess = Der Coach schätzt deine Chancen auf { $chances }.
outlook-proven = Wenn beide fehlerlos spielen, { $result ->
       *[win] gewinnst du.
        [draw] endet es unentschieden.
        [loss] verlierst du.
    }
outlook-score = Wenn beide fehlerlos spielen, { $result ->
       *[win] gewinnst du mit
        [draw] endet es
        [loss] verlierst du mit
    } { $mine } zu { $theirs }.
outlook-untried = Der Coach hat diesen Zug nicht ausprobiert.
paths-all = Alle
paths-best-share = Bester Anteil
paths-fastest = Schnellster
paths-most-visited = Meistbesuchter
paths-none = So ein Ende hat die Suche nicht erreicht. Versuch es in einer späteren Stellung.
paths-one = Ein Weg, mit { $moves ->
        [one] 1 Zug
       *[other] { $moves } Zügen
    }.
paths-several = Wege: { $count }. Gezeigt, vom meistbesuchten an: { $shown }.
remark-allows-double-threat = Danach kann dein Gegner eine Doppeldrohung aufbauen.
remark-blocks = Damit blockierst du deinen Gegner, der gleich gewonnen hätte.
remark-cannot-stop = Dein Gegner kann an zwei Stellen gewinnen. Das blockiert eine, aber beide kannst du nicht verhindern.
remark-double-threat = Eine Doppeldrohung: Du kannst dann an zwei Stellen gewinnen, und dein Gegner kann nicht beide verhindern.
remark-leaves-threat = Dein Gegner droht zu gewinnen, und das hält ihn nicht auf.
remark-lets-win = Danach kann dein Gegner mit dem nächsten Zug gewinnen.
remark-loses = Damit verlierst du sofort.
remark-misses-win = Ein anderer Zug würde sofort gewinnen.
remark-threat = Damit drohst du, im nächsten Zug zu gewinnen.
remark-wins = Damit gewinnst du sofort.
stage-back-up = Zurückmelden
stage-back-up-about = Jede Stellung auf dem Weg zählt einen Besuch mehr, mit diesem Ergebnis: { $result }.
stage-expand = Erweitern
stage-expand-about = Sie fügt einen Zug hinzu, den sie noch nicht probiert hat.
stage-expand-nothing = Das Ergebnis steht hier fest, also kommt nichts hinzu.
stage-select = Auswählen
stage-select-about = Die Suche steigt hinab. Sie mag Züge, die oft gewonnen haben, und solche, die sie selten probiert hat.
stage-select-root = Die Suche beginnt bei der jetzigen Stellung. Hier ist ein Zug noch nicht probiert, also bleibt sie.
stage-simulate = Simulieren
stage-simulate-about = Von dort spielt sie { $moves ->
        [one] 1 Zufallszug
       *[other] { $moves } Zufallszüge
    } bis zum Ende. { $result }.
stage-simulate-known = Eine Zufallspartie ist nicht nötig. { $result }.
tip-avoided = Lieber nicht: { $named }
tip-recommended = Empfohlen: { $named }
tree-alike = { $count } gleiche
tree-at-random = Zufallszüge
tree-children = Gezeigte Folgezüge: { $shown } von { $count }
tree-final = Die Partie ist aus.
tree-played = { $name }: { $named }
tree-proven = Sicher: { $result }
tree-recommended = Empfohlen
tree-root = am Zug
tree-root-about = Die Stellung jetzt
tree-same-as = Gespiegelt: { $moves }
tree-score = Stand: { $score }
tree-visits = { $count ->
        [one] 1 Besuch
       *[other] { $count } Besuche
    }
tree-visits-of = Besuche: { $count } von { $all }

## Tournaments

business-knockout-rules = Die Paarungen werden ausgelost. Wer darin mehr verdient, kommt weiter.
business-rules = Jeder trifft auf jeden. Der Gewinn pro Partie entscheidet die Tabelle, egal wer die Duelle gewinnt.
byes = Freilos in der ersten Runde: { $names }
circle = { $a } schlägt { $b }, { $b } schlägt { $c }, und { $c } schlägt { $a }
circle-clear = { $circle }. Wer am besten ist, hängt also vom Gegner ab.
circle-unclear = { $circle }. Mindestens eines dieser Ergebnisse liegt im Rahmen des Zufalls.
distinct = { $count } verschiedene
duels-not-profit = Niemand gewinnt mehr Duelle als { $name }, und doch ist das nach Gewinn nur Platz { $rank } von { $all }.
final-clear = { $first } schlug { $second } im Finale klarer, als der Zufall erklärt. Wer am zweitbesten ist, zeigt ein K.-o.-Turnier nicht.
final-unclear = { $first } hat gewonnen, doch das Finale war zu kurz oder zu knapp, um zu zeigen, dass es stärker ist als { $second }.
games-odd = Die Zahl der Partien muss gerade sein, damit jeder die Hälfte beginnt. Nimm { $more } statt { $games }.
identical = Diese spielen genau gleich: { $names }.
lead-clear = { $first } liegt weiter vor { $second }, als der Zufall erklären kann.
lead-level = { $first } und { $second } liegen gleichauf, und kein Zufall war im Spiel. Zufällige Eröffnungszüge können sie vielleicht unterscheiden.
lead-unclear = Diese Partien können { $first } und { $second } nicht unterscheiden: Der Abstand liegt im Rahmen des Zufalls.
no-entrants = Es gibt keine Teilnehmer. Ein Turnier braucht mindestens zwei. Leg Strategien in den Ordner oder nenn weitere Spieler.
no-opening-with-ruin = Wo Firmen pleitegehen können, gibt es keine Zufallszüge, also muss hier 0 stehen.
note-forfeits = { $name } hat { $games } kampflos verloren: { $reason }
note-incomplete = Das Turnier wurde vorzeitig beendet. Die Tabelle zählt die fertigen Partien.
note-repeats = In { $count ->
    [one] 1 Paarung
   *[other] { $count } Paarungen
  } war mindestens jede zweite Partie eine Wiederholung. Zufällige Eröffnungszüge (opening: 2) sorgen für Abwechslung.
number-split = „{ $digits }“ ist kein Spieler. In einer Liste beginnt nach einem Komma der nächste Spieler, also schreib Zahlen ohne Komma, wie in mcts:1000.
one-entrant = Es gibt nur einen Teilnehmer, { $name }. Ein Turnier braucht mindestens zwei. Leg eine Strategie dazu oder nenn einen weiteren Spieler.
opening-too-long = In diesem Spiel kann eine Eröffnung höchstens { $most } Züge haben.
pairings = Paarungen
profit-lead-exact = { $first } verdient mehr als { $second }. Zufall war nicht im Spiel, aber andere Rivalen oder ein anderer Markt können das ändern.
profit-lead-level = { $first } und { $second } verdienen genau gleich viel.
results-damaged = Diese gespeicherten Ergebnisse sind beschädigt ({ $detail }). Hol sie aus einer Kopie zurück oder spiel das Turnier noch einmal.
results-in-the-way = Dieser Ordner enthält die Ergebnisse eines anderen Turniers. Wähle einen anderen Ordner oder ergänze --overwrite.
results-in-use = In diesen Ordner wird gerade ein anderes Turnier geschrieben.
results-summary = { $game } · { $system } · { $games } · Startwert { $seed }
round-final = Finale
round-quarter-finals = Viertelfinale
round-semi-finals = Halbfinale
scenario = Szenario
standings = Tabelle
strategy-not-tournament = Das ist eine Strategie, keine Turnierdatei.
system-all-vs-all = Jeder gegen jeden
system-all-vs-all-rules = Jeder trifft jeden. Ein Sieg gibt 1 Punkt, ein Unentschieden ½.
system-knockout = K.-o.-System
system-knockout-rules = Die Paarungen werden ausgelost. Wer gewinnt, kommt weiter und erhält einen Punkt.
system-league = Liga
system-league-rules = Jeder trifft jeden. Sieg: 3 Punkte, Unentschieden: 1.
too-many-entrants = Es sind mehr Teilnehmer als die Grenze von { $limit }.
too-many-games = Das ergibt { $games } Partien, mehr als die Grenze von 100 Millionen.
unknown-tournament = Das ist weder eine Datei noch ein Ordner noch ein mitgeliefertes Turnier.
uses-other-entrant = { $name } nutzt { $file }, die Datei eines anderen Teilnehmers ({ $other }).

## How good a strategy is

case-any-mix = Jede Mischung
case-as-set = Wie eingestellt
case-gentle = Meist sanfte
case-group-horizon = Länge
case-group-noise = Störung
case-group-rivals = Rivalen
case-group-scenario = Markt
case-less-demand = Ein Fünftel weniger Nachfrage
case-mistakes = { $percent } % Fehler
case-noise = Nachfrage ± { $percent } %
case-rounds = { $rounds ->
        [one] Eine Runde
       *[other] { $rounds } Runden
    }
case-tough = Meist harte
case-uncertain = { $fewest } bis { $most } Runden
column-profit = Gewinn pro Partie
column-share = Anteil
compare-better = { $a } ist besser als { $b }.
compare-figures = { $name } hat { $won } gewonnen, { $drawn } unentschieden gespielt und { $lost } verloren: { $share }. { $distinct } der Partien waren verschieden. Zufallszüge am Anfang: { $opening }.
compare-undecided = Diese Partien können { $a } und { $b } nicht unterscheiden.
compare-worse = { $a } ist schlechter als { $b }.
disagree-better = Der Coach: { $named }
disagree-played = Deine Strategie: { $named }
disagree-summary = In { $count } von { $positions } Stellungen findet der Coach einen anderen Zug deutlich besser. Die teuersten stehen vorn.
duel-earns-alike = Gegeneinander verdienen { $a } und { $b } gleich viel, soweit diese Partien es zeigen.
duel-earns-less = Gegeneinander verdient { $a } weniger als { $b }.
duel-earns-more = Gegeneinander verdient { $a } mehr als { $b }.
duel-field = Im Turnier zählt der Gewinn gegen alle. Gegen die mitgelieferten Strategien, { $a } verglichen mit { $b }: { $lead } pro Partie.
duel-figures = Gewinn pro Partie: { $own } gegen { $other }, ein Abstand von { $gap } ± { $margin }, in { $games } Partien.
game-not-over = Diese Partie ist noch nicht zu Ende.
grade-failures = In { $count } Stellungen fand sie keinen Zug: { $cause }
grade-summary = richtig, in { $positions } Stellungen, in denen die Wahl zählt. Raten schafft { $chance }.
knob-unused = Kein Block nutzt den Regler „{ $name }“.
mistake-cell-above = das Feld darüber verschenkt
mistake-deeper = ein tieferer Fehler
mistake-double-threat = Doppeldrohung zugelassen
mistake-missed-win = Sieg verpasst
mistake-no-block = nicht geblockt
no-exam = Für { $game } gibt es keine Teststellungen. Frag, wo der Coach anders spielt.
no-knobs = Diese Strategie hat keine Regler. Trag einen unter „knobs“ ein und nutze ihn als $name.
no-proof-in-business = In { $game } ist ein verlorenes Duell kein Fehler: Wer nie eines verliert, verdient oft am wenigsten. Darum wird keine Niederlage gesucht. Vergleiche stattdessen die Gewinne.
progress-no-teams = Es haben nur Engines und mitgelieferte Strategien teilgenommen, also gibt es kein Team zu verfolgen.
progress-two-games = „{ $name }“ ist kein Turnier in { $game }. Der Fortschritt vergleicht Turniere in einem Spiel.
proof-chance = Unbekannt. Keine verlorene Partie wurde gefunden, aber sie nutzt Zufall, also lässt sich nichts beweisen.
proof-forfeit = Sie kann verlieren: In Zug { $ply } findet sie nichts zu spielen und muss aufgeben.
proof-loses = Sie kann in { $plies } Zügen verlieren, beide Seiten gezählt. Vielleicht geht es kürzer.
proof-never = Sie verliert nie. Das ist bewiesen: Alle { $positions } Stellungen, die sie erreichen kann, wurden geprüft.
proof-shortest = Sie kann in { $plies } Zügen verlieren, beide Seiten gezählt. Keine verlorene Partie ist kürzer.
proof-unknown = Unbekannt. Sie verliert keine Partie mit bis zu { $plies } Zügen, und es gibt zu viele längere, um alle zu prüfen.
review-draw = das Unentschieden
review-flawless = Keine Seite hat einen Fehler gemacht.
review-foregone = Der Sieger ({ $name }) konnte den Sieg von Anfang an erzwingen und gab ihn nie aus der Hand.
review-plain = Leicht zu sehen: Zug { $ply } ({ $played }), { $kind }.
review-turned = Zug { $ply } hat die Partie entschieden ({ $name }, { $played }): { $kind }. { $better } hätte { $result } gehalten.
review-win = den Sieg
share-between = { $share } der Punkte (zu 95% zwischen { $low } und { $high })
share-without-chance = { $share } der Punkte, ganz ohne Zufall
slip = Gespielt: { $played }. Besser: { $better }.
tune-confirmed = Diese Werte sind besser: { $gain } { $unit ->
       *[share] von 100 Punkten
        [profit] Gewinn pro Partie
    }, in { $games } neuen Partien.
tune-nothing = Keine anderen Werte waren besser. Deine sind gut, soweit diese Partien es zeigen.
tune-unconfirmed = Andere Werte sahen besser aus, aber { $games } neue Partien bestätigen das nicht: { $gain } { $unit ->
       *[share] von 100 Punkten
        [profit] Gewinn pro Partie
    }.
what-if-needs-business = In { $game } gibt es keinen Markt, den man ändern könnte. Das geht in price-war und prisoners-dilemma.
what-if-steadiest = Am beständigsten ist { $name }, mit { $worst } als schlechtestem Rang.
what-if-winner = { $name } liegt im eingestellten Markt vorn und wird in { $firsts } von { $cases } Fällen Erster ({ $shared } davon geteilt). Der schlechteste Rang ist { $worst }.
worth-never-ran = lief nie
worth-no-choice = änderte keinen Zug

## Reports and shows

and-more = und { $count } weitere
both-choose = Beide wählen gleichzeitig
bracket = Turnierbaum
bracket-about = Die Zahlen sind die Punkte in jeder Paarung: 1 für einen Sieg, ½ für ein Unentschieden.
bracket-profit-about = Die Zahlen sind die Gewinne pro Partie in jeder Paarung.
by-lot = { $points } (Los)
by-seat = Nach Anzug
bye = Freilos
column-against = Gegen
column-bust = Pleiten
column-change = Änderung
column-distinct = Verschiedene Partien
column-drawn = Unent.
column-duel-rank = Rang nach Duellen
column-duels-won = Duelle gewonnen
column-ending = Wie die Partien endeten
column-following = Als Zweiter: Siege – Unent. – Niederlagen
column-lost = Niederlagen
column-name = Spieler
column-played = Partien
column-points = Punkte
column-rank = Platz
column-rating = Wertung
column-result = Siege – Unent. – Niederlagen
column-round = Runde
column-setting = Einstellung
column-starting = Als Erster: Siege – Unent. – Niederlagen
column-won = Siege
common-is = Bei der besten gemeinsamen Wahl ({ $choices }) verdient jeder { $profit }.
course = Verlauf
course-about = Der Tabellenplatz jedes Spielers nach jeder Runde.
cross-about = Jedes Feld zeigt den Anteil der Zeile an den Punkten gegen die Spalte, in Prozent. Ein Unentschieden zählt halb.
cross-profit-about = Jede Zelle ist der Gewinn der Zeile pro Partie gegen die Spalte: grün über dem Median des Feldes, rot darunter und fett, wo die Zeile mehr verdient als die Spalte.
cross-table = Kreuztabelle
ending-drawn = Unentschieden
ending-first = Wer begann, gewann
ending-forfeit = Unter den Siegen: Der Verlierer musste aufgeben
ending-second = Wer als Zweiter zog, gewann
endings = Spielausgang
ends-in-ruin = { $words } Das endet in der Pleite.
equilibrium-is = Im Gleichgewicht ({ $choices }) gewinnt keiner, der allein abweicht, und jeder verdient { $profit } pro Partie.
equilibrium-none = Dieser Markt hat kein Gleichgewicht: Bei jedem Paar möchte eine Seite lieber wechseln.
field-games = Partien
forfeits = { $name } verliert kampflos: { $reason }
game-numbered = Partie { $number }
knob-now = jetzt
left-out = Nicht dabei: { $error }
lengths-about = Wie viele Partien wie lange dauerten.
lengths-axis = Züge
move-made = Zug { $ply }: { $made }
move-of = Zug { $ply } von { $plies }
not-played = Diese Paarung wurde nicht gespielt.
only-last-pairings = Dies sind die letzten { $shown } von { $all } Paarungen. In results.json stehen alle.
only-the-best = Zu sehen sind die besten { $shown } von { $all } Spielern.
opening-move = Ein zufälliger Eröffnungszug
pairings-about = Der Anteil gilt für den zuerst genannten Spieler, mit seinem 95-%-Intervall. Eine Paarung ist exakt, wenn kein Zufall im Spiel war: Jeder Startwert ergibt dieselben Partien.
pairings-profit-about = Die Gewinne stehen in der Reihenfolge der Namen.
payoffs-about = { $firm ->
        [0] Mein Gewinn in einer Runde
       *[other] Der Gewinn von Firma { $firm } in einer Runde
    }{ $round ->
        [1] { "" }
       *[other] , nach dem Schock in Runde { $round }
    }, ohne Schwankung und Treue.
payoffs-mine = Meine Wahl
payoffs-rival = Wahl des Rivalen
picture-ending = Der Dateiname muss auf .svg oder .png enden.
picture-failed = Das Bild lässt sich nicht zeichnen. { $detail }
podium-points = { $unit ->
       *[share] Punkte
        [profit] Gewinn
    }: { $points }
profits-about = Ein Duell gewinnt, wer in dieser Partie mehr verdient als der Rivale.
progress = Fortschritt
progress-about = { $unit ->
       *[share] Der Punkteanteil
        [profit] Der Gewinn pro Partie im neuesten Szenario
    } jedes Teams, mit 95-%-Intervall, in je { $games } Partien gegen: { $opponents }. Gegner und Eröffnungen bleiben gleich, also zeigt sich nur die eigene Arbeit des Teams.
ratings-about = Die Wertung nutzt die Elo-Skala: 1500 ist der Schnitt dieses Feldes, und 200 mehr bedeuten etwa drei von vier Punkten.
ratings-in-knockout = Im K.-o.-Turnier ist sie nur ein grober Anhalt und schmeichelt den Siegern.
ratings-margin = ± nennt das 95-%-Intervall.
replay-back = Einen Zug zurück
replay-first = Zum Anfang
replay-forward = Einen Zug vor
replay-last = Zum Ende
replays = Partien zum Nachspielen
replays-about = Die Zahlen sind die Bewertungen der Seite, die gerade gezogen hat.
replays-all = Jede verschiedene Partie ist hier.
replays-lack-scores = Bewertungen, die eine lange Suche brauchen, fehlen; das Fenster zeigt sie.
replays-sample = Dies ist eine Auswahl von { $shown } der { $all } verschiedenen Partien: die ersten jeder Paarung, beginnend bei den Bestplatzierten. In games.jsonl stehen alle.
screen-tournament = Turnier
seats-about = Wer beginnt, holte { $share } der Punkte.
share-exact = { $share } (exakt)
starts = { $name } beginnt
sweep-axis = { $unit ->
       *[share] Anteil der Punkte
        [profit] Gewinn pro Partie
    }, nach { $name }
then-after-shock = { $before }, nach dem Schock { $after }
top-match = Das Spitzenspiel
versus = { $a } – { $b }
what-if = Was wäre, wenn?
what-if-about = Jeder Kreis ist ein Rang nach Gewinn, das Band dahinter sein 95-%-Intervall. In jedem Fall trifft jeder { $games }-mal auf jeden, egal welches System das Turnier hatte; darum kann schon die erste Zeile von dessen Tabelle abweichen. Nur die genannte Einstellung ändert sich, außer bei einem ganzen Szenario. Harte Rivalen sind die Hälfte, gegen die die anderen am wenigsten verdienen; „meist“ heißt { $times }-mal so oft. Bei „jede Mischung“ deckt das Intervall auch ab, wie oft man jeden Rivalen trifft.
wins-by-lot = { $name } gewinnt durch Los
word-value = Wert

## The canvas and its edits

change-added = Neu: { $block }
change-many = Viele Änderungen auf einmal
change-off = Ausgeschaltet: { $block }
change-on = Eingeschaltet: { $block }
change-removed = Entfernt: { $block }
change-wires = Leitungen geändert
group-may-differ = Gruppiert. Prüfe die Punkte: Eine Teilstrategie zählt ab 0 auf ihrem eigenen Brett, und nach ihr geht es immer weiter.
group-needs-loop = „Diese Richtung“ braucht ihre Schleife. Wähle auch den Schleifenblock aus.
group-needs-one-entry = Wähle Blöcke aus, die verbunden sind und nur einen Eingang haben.
group-needs-one-exit = Eine Teilstrategie hat nur einen Ausgang. Wähle auch die Blöcke aus, zu denen die anderen Leitungen führen.
knob-beyond-value = Jenseits des Werts
knob-change = { $name }: von { $before } auf { $after }
name-needed = Gib einen Namen ein.
name-taken = Der Name „{ $name }“ ist schon vergeben.
new-part = teil
note-empty = Schreib rechts deine Notiz …
nothing-to-paste = In der Zwischenablage sind keine Blöcke.
part-in-use = „{ $name }“ wird noch genutzt. Lösche zuerst die Blöcke, die es nutzen.
read-only-graph = Dieser Graph gehört zu einer anderen Strategie oder einem Block. Du kannst ihn nur ansehen.
refused-astride = Ein Block kann nicht zugleich in einer Schleife oder Regel und außerhalb liegen. Nimm für beides je eine Kopie.
refused-cycle = Diese Leitung liefe im Kreis. Zum Wiederholen gibt es „Für jede Richtung“ und „Für jeden Zug“.
refused-no-exit = Dieser Block hat keinen Ausgang und passt daher nicht in eine Leitung.
tag-off = aus
tag-their-turn = Gegner dran

## Workshops and lessons

dark = Dunkel
goal-needs-test = Ein Ziel braucht „win“, „like“ oder beides.
group-bundled = Mitgeliefert
group-engines = Engines
group-hand-ins = Abgegeben
group-listed = Aus der Turnierdatei
group-own = Deine Strategien
language = Sprache
lesson-foreign-block = „{ $name }“ gehört nicht zu den Blöcken dieser Lektion.
lesson-no-slip = In { $games } Partien war jeder Zug richtig.
lesson-slip = Sieh dir die Stellung an. { $place } ist dort der falsche Zug, aber deine Strategie könnte ihn spielen.
lesson-wins = Du hast { $won } von { $games } Partien gegen { $name } gewonnen. Das Ziel sind { $needed }.
solved = Gelöst
workshop-exists = Diese Datei gibt es schon, darum wurde nichts geändert. Wähl einen anderen Ordner oder öffne diesen.

## Machines that learn

bad-deck = „{ $word }“ passt nicht. Ein Stapel hat fünf Züge, getrennt durch /, mit Karten von 1 bis 10.
bags-can-lose = Es kann noch verlieren.
bags-hopeless = Ein erster Beutel ist leer: Auf diesem Platz ist kein Zettel sicher.
bags-safe = Es kann nicht mehr verlieren.
bags-so-far = Partien: { $games }, davon verloren: { $lost }. Beutel: { $bags }. Zettel entfernt: { $removed }.
deck-about = In jedem Zug wird die erste Karte gespielt, die passt. Passt keine, hast du verloren.
deck-turn = Zug { $turn }
evolution-balance = Siege minus Niederlagen
evolution-decks = Stapel
evolution-generations = Generation
hoyle-needs-cells = Hoyle kann { $game } nicht lernen. Es lernt Spiele, in denen Steine auf ein Raster gesetzt werden.
lab-cards = Regelkarten
my-deck = Mein Stapel
net-games = Gelernte Partien
net-loss = Fehler
no-games-to-learn = Hier steht keine beendete Partie Käsekästchen auf 5x5.
not-a-saved-game = Diese Zeile ist keine gespeicherte Partie ({ $detail }).
other-net-here = Dieses Netz stammt aus einem anderen Training. Wähl einen anderen Ordner oder nimm --overwrite.
test-knowledge = Bisher gelernt: entschiedene Stellungen { $states }, Eröffnungen { $openings }, Arten von Gabeln { $forks }, Muster { $patterns }.
test-passed = Sieben Unentschieden in Folge, nach insgesamt { $contests } Partien.
test-so-far = Partien: { $contests }. Unentschieden in Folge: { $draws } von 7.

## Tutorials. A piece's name is always the subject, so that it needs no other case.

and-again = { $words } Derselbe Spieler zieht dann noch einmal.
ban-backwards = { $piece } zieht nie rückwärts.
ban-capturing = So darf { $piece } nicht schlagen.
ban-exposing = Nach deinem Zug darf { $piece } nicht angegriffen sein. Hier würde die umkreiste Figur angreifen.
ban-jumping = Eine Figur, die auf einer Linie zieht, darf nicht springen.
ban-moving = So zieht { $piece } nur beim Schlagen.
ban-not-yet = { $piece } darf noch nicht hierhin, obwohl der Platz frei ist.
ban-occupied = { $piece } darf nicht auf einen besetzten Platz.
chapter-bans = Nicht erlaubt
chapter-captures = Schlagen
chapter-draws = Unentschieden
chapter-moves = Züge
chapter-rare = Besondere Züge
chapter-start = Der Anfang
chapter-wins = Gewinnen und verlieren
does-capture = { $piece } schlägt { $ways }.
does-capture-alike = { $piece } schlägt auf denselben Wegen.
does-from-row = Nur von dieser Reihe aus darf { $piece } { $steps } Schritte { $ways } ziehen.
does-go-anywhere = { $piece } auf dem Brett zieht auf irgendeinen freien Platz.
does-leap = { $piece } springt { $long } Schritte in eine Richtung und { $short } zur Seite, über alles hinweg.
does-move-together = { $piece } zieht { $steps } Schritte und { $other } { $more }, in einem Zug.
does-one-step = { $piece } zieht einen Schritt { $ways }.
does-pass = { $piece } schlägt im Vorbeigehen und zieht dabei hinter die geschlagene Figur.
does-place = In deinem Zug kommt { $piece } von dir dazu.
does-place-and-gain = Wenn { $piece } { $count ->
        [one] { $one }
       *[other] { $count } { $many }
    } fertig macht, { $count ->
        [one] gehört es
       *[other] gehören sie
    } dir.
does-place-at-first = In jedem deiner ersten { $turns } Züge kommt { $piece } von dir dazu.
does-promote = Kommt { $piece } hier an, steht dort stattdessen { $kinds }.
does-slide = { $piece } zieht { $ways }, so weit der Weg frei ist.
end-as-many = Unentschieden: Beide haben gleich viele { $many }.
end-far-side = Wer die andere Seite erreicht, gewinnt.
end-full = Unentschieden: Das Brett ist voll.
end-most = Ist kein Zug mehr übrig, gewinnt, wer mehr { $many } hat.
end-no-pieces = Wer die letzte gegnerische Figur schlägt, gewinnt.
end-quiet = Unentschieden: { $moves } Züge beider Seiten lang wurde weder geschlagen, noch hat { $piece } gezogen.
end-repetition = Unentschieden: Dieselbe Stellung kommt zum dritten Mal.
end-row-loses = Wer { $length } in einer Reihe hat, { $slant }, verliert.
end-row-wins = Wer { $length } in einer Reihe hat, { $slant }, gewinnt.
end-stuck = Unentschieden: Wer am Zug ist, kann nicht ziehen, aber { $piece } wird nicht angegriffen.
end-too-few = Unentschieden: Es sind zu wenige Figuren übrig, um zu gewinnen.
end-trapped = Wird { $piece } angegriffen und kein Zug hilft, hat sein Spieler verloren.
end-unexplained = Auch so kann eine Partie gewonnen werden.
how-to-play-game = Spielregeln: { $game }
list-comma = { $first }, { $second }
list-or = { $first } oder { $second }
only-at-once = { $words } Das geht nur direkt nach deren Zug.
only-if-unmoved = { $words } Beide dürfen noch nicht gezogen haben.
poster-decided = „{ $block }“ entscheidet für: { $with }. Ohne ihn käme auch das infrage: { $without }.
poster-decisions = Wo jeder Block entscheidet
poster-graph = Der Graph
poster-idle = In { $positions } Stellungen aus ihren Partien haben diese nie allein entschieden: { $blocks }
puzzle-answers = Lösungen
puzzle-one = Gewinn in einem Zug
puzzle-stop = Wehr die Drohung ab
puzzle-two = Gewinn in zwei Zügen
puzzle-your-move = Dein Zug:
puzzles-intro = Das Zeichen unter jedem Brett zeigt, wer am Zug ist. Jedes Rätsel hat genau eine Lösung.
puzzles-none = Für dieses Spiel gibt es keine solchen Rätsel.
puzzles-of = Rätsel: { $game }
slant-across = waagerecht
slant-upright = senkrecht
start-empty = Am Anfang ist das Brett leer.
start-with-pieces = So stehen die Figuren am Anfang. Wer unten sitzt, beginnt.
turns-always = Die Spieler wechseln sich ab. Hier hat der erste gezogen, und der zweite antwortet.
turns-mostly = Die Spieler wechseln sich ab, aber nach manchen Zügen ist man noch einmal dran. Hier antwortet der zweite.
tutorial-coverage = Gelernt aus { $games } Zufallspartien. Arten von Zügen: { $kinds }. Arten von Enden: { $endings }. Die letzten { $patience } Partien zeigten nichts Neues, aber eine noch seltenere Regel könnte fehlen.
tutorial-legend = Grüne Pfeile und Ringe zeigen, was erlaubt ist. Eine blasse Figur wird geschlagen. Ein rotes Kreuz ist nicht erlaubt.
tutorial-legend-placing = Grüne Pfeile und Ringe zeigen, was erlaubt ist. Ein blasser Stein wird gerade gesetzt. Ein rotes Zeichen zeigt, was nicht erlaubt ist.
tutorial-needs-board = { $game } hat kein Brett und daher keine Bildanleitung. Eine Strategie dafür kann ein Plakat bekommen.
way-anywhere = irgendeine
way-backwards = rückwärts
way-diagonally = schräg
way-diagonally-backwards = schräg rückwärts
way-diagonally-forwards = schräg vorwärts
way-forwards = vorwärts
way-sideways = seitwärts
way-straight = gerade

## The class server

add-device = Handy oder Computer hinzufügen
address-unreadable = Gib die Adresse so ein, wie die Leitung sie zeigt, etwa 192.168.1.20:7650.
all-graphs = Die Graphen aller Teams
at-line = Zeile { $line }: { $message }
cancel = Abbrechen
chances-caption = Die Chancen, die { $name } vor dem letzten Zug für sich gesehen hat.
choose-file = Strategie-Datei wählen oder hierher ziehen
choose-file-about = Nutzt sie andere Dateien, erstelle sie mit „Zum Abgeben exportieren“ unter „Mehr“.
class-address = Adresse
class-code = Beitrittscode
class-damaged = Die Liste der Klasse ist beschädigt ({ $detail }). Verschiebe diese Datei, um eine neue Klasse zu beginnen; die Abgaben bleiben.
class-full = Die Klasse ist mit { $limit } Teams voll.
class-state = { $closed ->
        [0] Die Teams können abgeben.
       *[1] Die Abgabe ist geschlossen.
    } { $revealed ->
        [0] Jedes sieht nur seinen eigenen Graphen.
       *[1] Alle sehen alle Graphen.
    }
class-steps = Höchstens Schritte je Zug
class-steps-about = Wer für einen Zug mehr braucht, verliert die Partie, damit niemand die Klasse aufhält. Hausregeln können weniger festlegen.
close = Schließen
close-hand-ins = Abgabe schließen
delete = Löschen
delete-class = Daten der Klasse löschen
delete-class-about = Teams, Abgaben, Versionen und die Ergebnisse dieses Servers bleiben im Workshop-Ordner, bis du sie löschst.
delete-class-question = Alle Teams, ihre Abgaben und Versionen und die hier gespielten Turniere löschen? Das lässt sich nicht rückgängig machen.
download = Herunterladen
entry-is = Version { $version } ist eure Abgabe
entry-none = Noch nichts abgegeben
field-opening = Zufallszüge
field-system = System
foreign-host = Nimm die Adresse aus Zahlen, die die Leitung zeigt.
foreign-origin = Nur die eigenen Seiten der Klasse dürfen das anfragen.
graph-hidden = Die Graphen anderer Teams bleiben geheim, bis die Leitung sie freigibt.
hand-in = Zum Abgeben exportieren
hand-in-now = Abgeben
hand-in-unsound = Das wurde nicht abgegeben. Eine frühere Version gilt weiter.
hand-ins-are-closed = Die Abgabe ist geschlossen. Bitte die Leitung, sie zu öffnen.
handed-in = Version { $version } von { $name } ist abgegeben.
head-count = { $teams ->
        [one] Ein Team
       *[other] { $teams } Teams
    }, { $entries } abgegeben
hide-graphs = Graphen verbergen
is-thinking = { $name } überlegt …
join = Beitreten
join-title = Der Klasse beitreten
leader-code-waiting = Die Leitung hat einen Code für euer Team erstellt. Nehmt diesen.
leader-only = Das kann nur die Leitung.
leader-page = Seite der Leitung
leave-class = Abmelden
leave-class-question = Diesen Browser abmelden? Zurück geht es nur mit einem Code von eurem Team oder der Leitung.
let-back-in = Wieder hereinlassen
limit-set = Die Grenze ist gesetzt.
line-progress = Zug { $shown } von { $all }
mend-files-first = Eine Datei im Ordner des Workshops hat einen Fehler. Behebe ihn und starte noch einmal.
move-not-possible = Dieser Zug geht hier nicht.
needs-leader-link = Diese Seite öffnet sich nur über den geheimen Link der Leitung, den der Server beim Start zeigt.
needs-projector-link = Öffne diese Seite über die Seite der Leitung.
needs-script = Diese Seite braucht JavaScript.
new-code = Neuer Code
new-game = Neue Partie
next-game = Nächste Partie
no-advice-now = In diesem Teil der Studie gibt es keinen Rat.
no-such-page = Diese Seite gibt es nicht.
no-such-team = Dieses Team ist nicht mehr in der Klasse.
no-tournament-yet = Es wurde noch kein Turnier gestartet.
not-a-class = Was unter { $address } antwortet, ist keine playgraph-Klasse.
not-sent = Der Server hat nicht geantwortet, also ist das vielleicht nicht angekommen. Versuch es noch einmal.
only-this-computer = Bisher kann sich nur dieser Computer verbinden.
open-hand-ins = Abgabe öffnen
opponent-gone = Diesen Gegner gibt es nicht mehr. Wähle einen anderen.
phase-advised = Mit Rat
phase-after = Nachher
phase-before = Vorher
pick-up = Figur von { $named } aufnehmen
playing = Die Partien laufen …
port-unavailable = Port { $port } lässt sich nicht nutzen: { $detail }. Beende den anderen Server oder wähl mit --port einen anderen Port.
projector-page = Beamer-Seite
qr-code = QR-Code zum Beitreten
reconnecting = Der Server antwortet nicht. Neuer Versuch …
remove-team = Entfernen
remove-team-question = { $name } samt Abgabe aus der Klasse entfernen?
rename = Umbenennen
request-unreadable = Der Server kann diese Anfrage nicht lesen.
return-code-about = Dieser Code lässt ein Handy oder einen Computer als { $name } herein, innerhalb von { $minutes } Minuten. Er geht auch im Editor.
return-code-replaces = Wird er benutzt, werden die anderen Geräte des Teams abgemeldet.
reveal-graphs = Graphen freigeben
rules-apply = Übernehmen
run = Turnier starten
scores-of = Die Punkte, die { $name } vor dem letzten Zug vergeben hat.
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
study-level = Stufe { $number } ({ $name })
study-progress = Gegen { $opponent }. Begonnen: { $begun }. Fertig: { $finished }. Die Zahlen gelten für die, die fertig sind.
study-running = Es läuft schon eine Studie. Beende sie zuerst.
study-score = Punkte im Mittel
study-seconds = Sekunden je Zug
study-thanks = Du hast alle Partien der Studie gespielt. Danke!
study-with = Studie: Partie { $number } von { $all }, mit dem Rat des Coachs.
study-without = Studie: Partie { $number } von { $all }, ohne Rat.
swap-seats = Plätze tauschen
tab-advice = Rat
team-name = Teamname
team-name-about = Den Namen sehen alle. Gilt der Code für ein Team, das es schon gibt, brauchst du keinen.
team-name-long = Ein Teamname darf höchstens { $limit } Zeichen haben.
team-name-needed = Euer Team braucht einen Namen.
team-name-taken = Es gibt schon ein Team „{ $name }“. Ist es eures, holt euch einen Code von seiner Seite oder von der Leitung.
team-removed = (entfernt)
teams-only = Nur ein Team kann abgeben.
the-computer = Der Computer
too-many-connections = Der Klassenserver hat zu viele Verbindungen. Schließe einige seiner Seiten und versuch es noch einmal.
too-many-guesses = Von diesem Computer kamen zu viele falsche Versuche. Warte { $seconds } s.
too-many-joins = Von diesem Computer sind zu viele Teams beigetreten. Warte { $seconds } s.
too-many-pages = Ein Team kann höchstens { $limit } Seiten offen haben. Schließt eine.
too-many-requests = Die Seiten eures Teams fragen zu schnell. Wartet { $seconds } s.
too-many-uploads = Das war viel auf einmal. Warte { $seconds } s.
too-many-versions = Ein Team kann höchstens { $limit } Versionen abgeben.
too-much-thinking = Euer Team hat seinen Anteil an der Denkzeit des Servers verbraucht. Wartet { $seconds } s.
tool-versions = Versionen
tournament-running = Ein Turnier läuft. Halte es erst an oder warte sein Ende ab.
upload-too-large = Der Server nimmt höchstens { $kilobytes } KB an.
upload-too-slow = Die Datei hat zu lange gebraucht. Versuch es noch einmal.
version-numbered = Version { $number }
wrong-code = Das ist nicht der Beitrittscode. Vergleich ihn mit dem, den die Leitung zeigt.
you-win = Du gewinnst!
your-turn = Du bist dran

## The window: Build

adopt = Eigene Kopie machen
back-to-sum = Zurück zur Summe
beat-about = Der Computer probiert jede Antwort auf jeden Zug, den deine Strategie machen könnte, bis er einen Weg zum Sieg findet.
beat-first = Wenn sie beginnt
beat-look = Warum dieser Fehler?
beat-look-last = Ihren letzten Zug ansehen
beat-second = Als Zweite
block-body-about = So ist der Block gebaut. Seine eigenen Punkte sind seine Antwort: Über 0 heißt ja, oder sie sind die Anzahl. Du kannst diese Blöcke kopieren.
block-saved = Gespeichert als { $file }. Der Block steht am Ende der Liste.
brush-any = egal
brush-empty = leer
brush-mine = meiner
brush-playable = jetzt spielbar
brush-theirs = gegnerischer
choose-block = Welcher Block kommt hierhin?
choose-strategy = Wessen Punkte sollen zählen?
clear-board = Zum Anfang
compare-about = Gründe, die beide haben, sind weggelassen.
compare-lead = { $better } schlägt { $worse } um { $lead } Punkte.
compare-level = { $better } und { $worse } liegen gleichauf.
compare-veto = { $better } schlägt { $worse }: Dieser Zug ist verboten.
compare-with = Vergleichen mit
compare-with-ladder = Oder vergleiche mit
count-blocks = { $count } Blöcke
disagree-about = Deine Strategie spielt einige Partien, und der Coach schaut sich ihre Züge an.
disagree-run = Wo spielt der Coach anders?
duplicate = Verdoppeln
empty-about = Deine Strategie gibt jedem Zug Punkte und spielt den Zug mit den meisten.
empty-title = Zieh einen Block hierher
fact-exit = Ausgang
fact-imagined = Gedachte Züge
fact-move = Aktueller Zug
fact-mover = Wer ist dran
fact-score = Punkte
fit = Alles zeigen
foreign-about = Das ist eine andere Strategie. Um sie hier zu ändern, geh zurück und wähle „Eigene Kopie machen“.
go-back = Zurück
grade-about = Deine Strategie wählt in Teststellungen, und ein perfekter Spieler bewertet jede Antwort. Du siehst, welche Arten von Fehlern sie macht.
grade-remedies = Blöcke, die helfen:
grade-run = Meine Strategie benoten
group = Zur Teilstrategie gruppieren
has-won = hat gewonnen
hint = Tipp
hint-idle = Zieh von einem Punkt, um zu verbinden. Klicke rechts auf eine Punktzahl, um den Grund zu sehen.
hint-read-only = Diesen Graphen kannst du ansehen, aber nicht ändern. Esc führt zurück.
hint-wiring = Wähle nun den nächsten Block, hier oder links, oder klicke auf eine freie Stelle.
history = Deine Änderungen. Ein Klick bringt dich dorthin zurück.
history-start = Am Anfang
idea = Die Idee in einer Zeile
imagined-my-turn = Gedacht: ich bin dran
imagined-their-turn = Gedacht: Gegner ist dran
insert-block = Block einfügen
knob-from = Von
knob-make = Zum Regler machen
knob-remove = Wieder zur festen Zahl machen
knob-to = Bis
knob-value = Wert
knobs-about = Ein Regler ist eine Zahl, an der der Computer drehen darf, um zu sehen, welcher Wert am besten spielt.
knobs-none = Es gibt noch keine. Klicke auf einen Block mit einer Zahl und dann auf den Knopf neben der Zahl.
leave-lesson = Lektion verlassen, Graph behalten
lesson-not-yet = Noch nicht. { $detail }
lesson-solved = Geschafft! { $detail }
look-inside = Hineinschauen
make-start = Hier starten
more-problems = +{ $count } weitere
more-reasons = … und { $count } weitere
my-block = mein-block
my-turn = Ich bin dran
new-block = Block schreiben
next-hint = Nächster Tipp
next-lesson = Weitere Lektionen
no-move-forfeit = aufgeben
no-move-random = irgendeinen spielen
no-reasons = kein Block hat die Punkte geändert
nothing-found = Dazu passt kein Block.
open-script = Skript öffnen
own-block = Ein eigener Block
part-about = Sie bewertet den Zug für sich, ab 0. Der Block, der sie nutzt, addiert diese Punkte.
part-name = Name dieser Teilstrategie
pin-fails = Nicht erfüllt
pin-holds = Erfüllt
pin-it = Diese Stellung merken
pin-waits = Nicht geprüft
pins-about = Ein Merker ist eine Stellung, in der du den richtigen oder einen falschen Zug kennst. Er wird nach jeder Änderung geprüft. Setze ihn unter „Warum?“.
plain-needs-loop = „Diese Richtung“ geht nur in „Für jede Richtung“. Wähle eine Richtung oder füge die Schleife ein.
plain-no-start = Verbinde den Start mit dem ersten Block.
plain-unreachable = Vom Start führt keine Leitung zu diesem Block, er läuft also nie.
player-has-errors = „{ $name }“ kann noch nicht spielen. Behebe die roten Zeichen unter „Bauen“ oder wähle einen anderen Spieler.
quick-opponents = Diese Partien lassen die Gegner aus, die vorausschauen, darum weichen die Zahlen von der Stärke ab.
random-position = Zufällige Stellung
redo = Wiederholen
remove-breakpoint = Haltepunkt entfernen
remove-parameter = „{ $name }“ entfernen
remove-pin = Merker entfernen
rival-has-chosen = Wahl der zweiten Firma
save = Speichern
score-change = von { $before } auf { $after }
script-about = Das Skript, in Rhai, kann score ändern. Es liest seine Parameter, column, row, legal, turn, i_would_win, they_would_win und board.at(column, row), das "me", "opponent", "empty" oder "outside" ergibt. Sein letzter Wert wählt den Ausgang: true, false oder der Name eines Ausgangs.
search-blocks = Blöcke suchen
set-breakpoint = Haltepunkt setzen
should-not = Soll nicht
should-play = Soll hier spielen
step-back = Schritt zurück
step-first = Erster Schritt
step-forward = Schritt vor
step-of = Schritt { $step } von { $steps }
step-over = Schleife oder Teilstrategie überspringen
step-run = Bis zum nächsten Haltepunkt
step-through = Schritt für Schritt
steps-left-out = … und { $count } weitere Schritte, die nicht gezeigt werden.
strategy-about = Die Blöcke laufen einmal für jeden möglichen Zug, und der Zug mit den meisten Punkten wird gespielt. Mach oben Züge, um andere Stellungen zu testen.
strength-about = { $unit ->
       *[share] der Punkte gegen die Leiter
        [profit] Gewinn pro Partie gegen die mitgelieferten Rivalen
    } ({ $margin }), in { $games }
strength-hint = Eine Änderung ist grün oder rot, wenn sie mehr als Zufall ist.
strength-sharpening = Die Zahlen werden noch genauer: { $share } der Partien sind gespielt.
sweep-run = Kurve
switch-off = Ausschalten
switch-off-or-on = Aus- oder einschalten
switch-on = Einschalten
tab-block = Block
tab-pins = Merker
tab-strategy = Strategie
tab-why = Warum?
test-it = Testen
the-opponent = der Gegner
tidy = Aufräumen
tip-mend = „{ $exit }“ damit verbinden
tip-skipped = „{ $exit }“ hat keine Leitung. Dort endet der Weg und überspringt „{ $rule }“.
tool-beat = Schlag sie
tool-close = Zurück zur Stellung
tool-coach = Coach
tool-grade = Note
tool-knobs = Regler
tool-ladder = Leiter
tool-rivals = Rivalen
tool-strength = Stärke
tool-title = Wie gut ist sie?
tool-worth = Nutzen
tune-run = Bessere Werte suchen
tune-take = Diese Werte übernehmen
undo = Rückgängig
version-compare = Vergleichen
version-keep = Behalten
version-restore = Zu dieser Version zurück
versions-about = Behalte eine Version, bevor du eine Idee ausprobierst. Dann siehst du, ob die Idee besser war.
versions-play = Turnier aller Versionen
why-about = Klicke oben auf eine Punktzahl oder wähle hier einen Zug, um zu sehen, woher die Punkte kommen.
why-needs-strategy = Die Strategie kann noch nicht laufen. Sie braucht einen ersten Block und darf keine roten Zeichen haben.
why-that-move = Warum dieser Zug?
wire = Leitung
word-direction = Richtung
working = Ich rechne …
worth-about = Jeder Block, der Punkte gibt, wird einmal ausgeschaltet, und die Strategie spielt dieselben Partien noch einmal.
worth-nothing = Kein Block lässt sich ausschalten, sodass noch eine Strategie bleibt.
worth-run = Jeden Block messen
worth-tag = bringt { $gain }
worth-unit = Jede Zahl sagt, wie { $unit ->
       *[share] viele Punkte von 100
        [profit] viel Gewinn pro Partie
    } die Strategie durch diesen Block gewinnt, in { $games } Partien. Unter 0 ist sie ohne ihn besser.
zoom-in = Vergrößern
zoom-out = Verkleinern

## The window: Play

choose-player = Wer spielt?
coach-game-over = Die Partie ist aus. Geh mit den Pfeiltasten zurück, dann schaut der Coach auf eine frühere Stellung.
coach-thinking = Der Coach denkt nach …
coach-waiting = Der Coach wartet, bis ein Mensch am Zug ist oder die Partie pausiert.
debrief = Was möglich war
firm-first = Erste Firma
firm-second = Zweite Firma
how-to-play = Spielregeln
levels = Gegen den Computer, von leicht bis schwer
line-close = Zurück zur Partie
market-how = Beide wählen gleichzeitig, und keiner sieht die Wahl des anderen vor dem Ende der Runde. Verdiene so viel wie möglich.
moves-count = Züge: { $count }
paths-best-for = Oder folge dem besten Sieganteil von
paths-ending = Finde Partien mit diesem Ende
paths-which = Welche ihrer Wege?
pause = Pause
person = Ein Mensch
play-on-from-here = Hier weiterspielen
position-to-build = Stellung unter „Bauen“ öffnen
resume = Weiter
review-retry = Von dort weiterspielen
scores-caption = Die Punkte, die { $name } vor dem letzten Zug vergeben hat. Klicke darauf, um zu sehen, warum.
seat-first = Beginnt
seat-second = Zieht danach
slow-number = Simulation { $number }
slow-run = Los
slow-step = Nächster Schritt
tab-game = Partie
tab-tree = Suchbaum
tree-depth = So viele Ebenen öffnet ein Klick
tree-hint = Klick öffnet eine Stellung. Der Balken ist der Anteil der Siege dessen, der dorthin zog.
tree-most-children = So viele Züge zeigt ein Klick höchstens
tree-slow = Zeitlupe
tree-whole = Ganze Suche
turning-point = Der Wendepunkt
why-that-move-about = Sobald eine Strategie gezogen hat, öffnet das ihre Gründe in „Bauen“.
you = Du
your-choice = Deine Wahl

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
earlier-about = { $system }, { $players } Spieler · { $folder }
earlier-hint = Hake zwei oder mehr an, um zu sehen, wie jedes Team gewachsen ist.
earlier-tick = { $folder } vergleichen
field-games-about = So viele Partien spielt jede Paarung. Jede Seite beginnt die Hälfte.
field-opening-about = Jede Partie beginnt mit so vielen zufälligen Zügen, damit die Partien verschieden sind.
field-seed = Startwert
field-seed-about = Derselbe Startwert ergibt dieselben Partien.
folder-still-empty = Der Ordner { $folder } ist noch leer. Strategien erscheinen hier, sobald sie abgegeben werden.
forbid-blocks = Diese Blöcke verbieten
forbid-kinds = Diese Arten und Strategien verbieten
forbid-scripts = Blöcke mit Skript
forbid-search = Vorausschauen (search)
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
rules-of-tournament-about = Sie gelten zusätzlich zu denen des Ordners und werden mit dem Turnier gespeichert.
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
start-show = Vorführung starten
still-busy = Warte auf die laufende Arbeit oder brich sie ab.
tick-all = Alle
tick-none = Keine
tick-two = Hake mindestens zwei Spieler an.
to-results = Letzte Ergebnisse
to-setup = Aufstellung
too-many-for-window = Das Fenster spielt höchstens { $most } dieser Partien. Für mehr gibt es den Befehl playgraph tournament.
what-if-running = Das Feld trifft sich in anderen Märkten wieder …
who-plays = Wer spielt mit?
working-in = Ordner: { $folder }
writing-report = Der Bericht wird geschrieben …

## The window: Lab

advisor = Berater
agreement-about = Relevanz: wie oft ein Berater eine Vorliebe hatte, wenn der Experte zog. Treffer: wie oft der Experte dann zustimmte.
agreement-about-person = Relevanz: wie oft ein Berater eine Vorliebe hatte, wenn du zogst. Daneben: wie oft du seinem Rat dann gefolgt bist.
bags-about = Die Maschine hat für jedes Brett einen Beutel mit Zetteln und zieht einen davon. Was nicht passt oder die Partie verliert, kommt heraus.
bags-beaten = Du gewinnst, und die Maschine lernt
bags-drew-card = Sie zog Karte { $card }: { $name }.
bags-drew-square = Sie zog Feld { $square }.
bags-first = Zuerst
bags-hold = Die Zettel sind
bags-in-turn = Abwechselnd
bags-lost = Die Maschine verliert und lernt
bags-of-this-game = Die Beutel dieser Partie, wie sie jetzt sind
bags-play = Eine Partie spielen
bags-practice = Übungspartien
bags-reward = Zettel belohnen, die nicht verlieren
bags-run = Bis sie fertig ist
bags-seat = Die Maschine zieht
bags-second = Als Zweite
bags-squares = Felder
bags-taken-out = Dieser Zettel kommt heraus.
bags-won = Die Maschine gewinnt
comments-about = Geh eine Partie durch, um ihre heutigen Kommentare zu jedem Zug zu sehen: ! entscheidet, × verbietet, Stimmen reichen von −10 bis +10.
deck-else = { $place }. Wahl
deck-first = Erste Wahl
deck-hint = Auf jeder Karte bist du das Kreuz, und ein grüner Punkt zeigt, wohin sie spielt. Wähl unten einen Zug. Ein Klick auf eine Karte im Stapel nimmt sie heraus.
deck-loses = So kann er verlieren.
deck-pick = Klick die Karten für Zug { $turn } an, die wichtigste zuerst
deck-safe = Niemand kann diesen Stapel schlagen.
deck-stuck = In Zug { $turn } passt keine Karte zu diesem Brett.
deck-take-edited = Stapel aus „Bauen“ auslegen
evolution-about = Stapel aus Regelkarten spielen Tic-Tac-Toe. Wer nicht verliert, bekommt Kinder, die Karten von beiden Eltern erben.
evolution-child = Kind
evolution-classroom = Nur zwei Kinder je Paar
evolution-die = Der Würfel zeigt { $die }
evolution-die-idle = Der Würfel zeigt { $die }, also wird nichts getauscht
evolution-died-out = Es gibt kein Paar mehr, das Kinder bekommt. Die Stapel sind ausgestorben.
evolution-fittest = Der beste Stapel dieser Generation
evolution-generation = Generation { $number }
evolution-keeps-best = Der beste Stapel lebt weiter
evolution-key = Die Zahlen sind die Regelkarten, mit einem Häufchen für jeden Zug. Eine Partie, die früh aufhört, ist verloren, weil keine Karte gepasst hat.
evolution-mutates = Mutation
evolution-parent = Stapel { $number }
evolution-play = Jeder Stapel spielt eine Partie als Kreuz. Ein Sieg in 3, 4 oder 5 Zügen gibt 4, 3 oder 2 Punkte, ein Unentschieden 1.
evolution-points = Stapel { $number }: { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }
evolution-run = { $count } auf einmal
evolution-sort = Die Stapel werden nach Punkten sortiert. Wer keine hat, bekommt keine Kinder.
evolution-splice = Nachbarn bilden Paare. Ein Würfel sagt, nach welchem Zug sie ihre Karten tauschen. Dann gehen die Eltern in Rente.
evolved-deck = Gezüchteter Stapel
game-tree-about = Jeder Zug führt zu einem neuen Brett, und jedes davon zu weiteren. Klick einen Zug an, um im Baum hinabzusteigen.
game-tree-counting = Ich zähle …
game-tree-games = Partien von hier aus: { $count }. So enden sie:
game-tree-map = Die Karte der besten Züge
game-tree-map-about = Bei jedem Zug steht, wie die Partie für seinen Spieler endet, wenn danach niemand einen Fehler macht.
game-tree-merge = Spiegelbilder nur einmal zählen
lab-bags = Beutel
lab-evolution = Evolution
lab-net = Neuronales Netz
lab-tree = Spielbaum
my-version = Mein { $name }
net-about = Ein Netz mit 100 verborgenen Einheiten spielt Käsekästchen gegen sich selbst und lernt zu schätzen, wer gewinnt. So wurde auch das Netz des Coachs trainiert.
net-loss-about = Der Fehler sagt, wie weit es danebenliegt. Er wird nie 0, weil eine offene Partie noch so oder so ausgehen kann.
net-ready = Das Netz ist trainiert. Bei Käsekästchen steht es jetzt unter „Spielen“ und „Turnier“ bei den Engines.
net-train = Trainieren
open-in-build = Unter „Bauen“ öffnen
play-against-it = Dagegen spielen
print-cards = Karten drucken
relevance = Relevanz
result-draw = Unentschieden
result-loss = Verlust
result-win = Sieg
significance = Treffer
sparring-perfect = Perfekt
sparring-random = Zufällig
sparring-watchful = Wachsam
start-again = Von vorn
test-about = Hoyle kennt nur die Regeln und fragt zu jedem Zug 17 Berater. Es lernt von einem perfekten Spieler, bis es sieben Partien in Folge unentschieden spielt.
test-about-person = Spiel sieben Partien in Folge unentschieden gegen einen perfekten Spieler. Du hast 25 Partien.
test-agreed = Wie du
test-contest = Partie { $number }, nach Zug { $shown } von { $all }
test-learns = Es lernt aus seinen Partien
test-next = Nächste Partie
test-one = Eine Partie
test-resigned = Hoyle sah den sicheren Verlust und gab auf.
test-run = Test machen
test-take-edited = Den aus „Bauen“ testen
test-taker = Wer macht den Test?
test-unpassable = In diesem Spiel gewinnt immer, wer perfekt spielt und anfängt. Bestehen kann also niemand. Schau zu, was Hoyle lernt.
which-game = Spiel

## The window: opening, saving and handing in

choose-other-folder = { $cause } Wähle einen anderen Ordner.
class-follow = Klasse auf { $game } umstellen
copy-leader-link = Link der Leitung kopieren
create = Anlegen
do-not-save = Nicht speichern
file-changed = { $file } wurde geändert, seit die Datei hier geöffnet wurde.
file-exists = Die Datei { $file } gibt es schon.
file-is = Die Datei heißt dann { $file }.
folder = Ordner
folder-as-tournament = Turnier mit diesem Ordner
folder-is = Der Ordner heißt dann { $folder }.
folder-up = Einen Ordner höher
hand-in-about = Eine Datei, in der alle Teilstrategien und eigenen Blöcke stecken.
handed-in-before = Eine Strategie von „{ $name }“ liegt schon da. Wenn das dein Team ist, ersetze sie.
handing-in = Sendet …
join-about = Die Leitung zeigt Adresse und Code. Gibt es statt des Klassenservers einen gemeinsamen Ordner, wähl „Zum Abgeben exportieren“.
join-and-hand-in = Beitreten und abgeben
kind-results = Gespeicherte Ergebnisse
kind-tournament = Turnierdatei
later = Später
link-copied = Der Link ist in der Zwischenablage.
link-copied-instead = Es ließ sich kein Browser starten. Der Link ist in der Zwischenablage.
more = Mehr …
more-title = Anders speichern
my-strategy = Meine Strategie
name-is-bundled = Der Name „{ $name }“ gehört schon zu playgraph. Wähle einen anderen.
new-workshop-about = Legt einen Ordner für { $game } an, mit Hausregeln, Beispielen, einem Platz für Abgaben und einem Turnier dafür. Das Fenster arbeitet dann darin.
no-room-address = Dieser Computer ist in keinem Netz, also kann sich niemand sonst verbinden.
no-strategies-here = Hier sind noch keine Strategien gespeichert.
not-handed-in = Es wurde nicht abgegeben. { $cause }
open-title = Öffnen
opened-as-copy = Als Kopie geöffnet, ohne das, was sich nicht lesen ließ. { $cause }
other-addresses = Oder: { $addresses }
other-name = Anderen Namen wählen
other-team = Anderes Team
plain-http = Jeder in diesem Netz erreicht den Server, und die Daten sind nicht verschlüsselt. Nutze ihn in einem Raum, dem du vertraust.
poster = Plakat zum Drucken
poster-about = Der Graph und eine Stellung für jeden Block, der Punkte gibt
reach = Wer sich verbinden kann
reach-computer = Dieser Computer
reach-room = Der Raum
replace = Ersetzen
replace-title = Datei ersetzen?
rescue = Es gibt eine Kopie der letzten heilen Fassung.
rescue-accept = Diese Fassung öffnen
rescue-title = Die Datei lässt sich nicht öffnen
restore = „{ $name }“ hatte ungespeicherte Änderungen, als playgraph zuletzt endete.
restore-accept = Zurückholen
restore-title = Ungespeicherte Arbeit gefunden
save-as = Unter neuem Namen speichern
save-as-about = Die alte Datei bleibt, wie sie ist.
save-first = „{ $name }“ hat Änderungen, die nicht gespeichert sind.
save-first-title = Änderungen speichern?
save-picture = Als Bild speichern
save-picture-about = Der Graph als PNG oder SVG.
save-title = Gib deiner Strategie einen Namen
save-tournament = Turnier speichern
saved-but-left-out = Gespeichert als { $file }, aber das Turnier des Workshops lässt sie aus. { $cause }
server-keep = Weiterlaufen lassen
server-stop = Server beenden
shown-as-played = Dies ist eine Kopie der Strategie, so wie sie gespielt hat.
team-page = Unsere Seite öffnen
team-titled = Team { $name }
throw-away = Wegwerfen
try-again = Noch einmal
use-class-server = Klassenserver nutzen
workshop = Workshop
workshop-made-in = Der Workshop liegt in { $folder }. Beim nächsten Mal findest du ihn unter „Öffnen“.
would-be-left-out = Das Turnier des Workshops würde die neue auslassen. { $cause }

## The window: all else

as-system = Wie das System
autosave-failed = Ungespeichertes übersteht keinen Absturz. { $cause }
board-size = Wie viele Kästchen?
board-size-about = Zeilen × Spalten. Bis 3 × 3 gibt es einen perfekten Spieler. Das Netz kennt nur 5 × 5.
choose-game = Welches Spiel?
colours = Farben
display-unreachable = Der Bildschirm antwortet nicht, oder die Bibliotheken für X11 oder Wayland fehlen.
does-add = Block nach dem ausgewählten einfügen
does-arrows = Block auswählen · weitere auswählen · Auswahl verschieben
does-block = Hier starten · aus- oder einschalten · Haltepunkt
does-copy = Kopieren · ausschneiden · einfügen · verdoppeln · alles auswählen · gruppieren
does-delete = Ausgewählte Blöcke oder Leitung löschen
does-double-click = In eine Teilstrategie schauen; Esc führt zurück
does-drag = Ansicht verschieben · zoomen
does-files = Neu · öffnen · speichern
does-inspect = Zu den Einstellungen des Blocks gehen
does-screens = Bauen · Spielen · Turnier · Lektionen · Labor
does-shift-drag = Blöcke mit einem Rahmen auswählen
does-step = Im Ablauf einen Schritt zurück · vor
does-tab = Zu jedem Knopf oder Brett gehen · drücken; auf dem Brett gelten die Pfeile
does-undo = Rückgängig · wiederholen
does-view = Aufräumen · alles zeigen · vergrößern · verkleinern
does-wire = Leitung von diesem Ausgang: dann Pfeile und Eingabe, A für einen neuen Block oder Entf zum Lösen. Beim Spielen: diesen Zug machen
key-add = A
key-arrows = Pfeile · mit Umschalt · mit Strg
key-block = S · O · B
key-copy = Strg + C · X · V · D · A · G
key-delete = Entf
key-double-click = Doppelklick · Eingabe
key-drag = Fläche ziehen · Mausrad
key-files = Strg + N · O · S
key-inspect = F2
key-screens = Strg + 1 bis 5
key-shift-drag = Umschalt + ziehen · rechts ziehen
key-step = Komma · Punkt
key-tab = Tab · Eingabe
key-undo = Strg + Z · Y
key-view = T · F · + · −
key-wire = 1 bis 9
learn-intro = Kurze Aufgaben mit jeweils wenigen Blöcken. Deine Strategie spielt wirklich, um zu zeigen, dass sie funktioniert.
lessons-building = Strategien bauen
lessons-elsewhere = Diese Lektionen sind für { $game }. Wenn du eine startest, wechselt das Spiel.
light = Hell
no-display = Es gibt keinen Bildschirm.
preferences = Einstellungen
print-puzzles = Rätsel drucken
print-rules = Regeln drucken
printing = Ich erstelle die Seiten …
scenario-for-folder = Für den Ordner übernehmen
scenario-for-folder-about = Es wird gespeichert, und wer diesen Ordner von nun an öffnet, beginnt darin.
scenario-payoffs = Gewinntabelle zeigen
scenario-settings = Einstellungen zeigen
score-of = Punkte für { $place }
screen-build = Bauen
screen-lab = Labor
screen-learn = Lektionen
server-on = Server
size = Größe von allem, für den Beamer
try-allowed = Dieser Zug ist erlaubt.
try-any = Probier einen Zug, der hier erlaubt ist.
try-next = Weiter
try-other = Das ist auch erlaubt, aber nicht der markierte Zug.
try-right = Das ist der Zug.
try-shown = Probier es: Mach den markierten Zug.
tutorial-learning = Ich spiele Zufallspartien, um die Regeln zu lernen …

## The command line

advise-best = Der beste Zug: { $best }
bags-need-nine = Die Beutel lernen nur tic-tac-toe und lose-tic-tac-toe.
best = bester
book-built = Das Buch enthält { $positions } Stellungen.
built-without-window = Dieses Programm wurde ohne Fenster gebaut.
check-failed = { $file }: { $count } Fehler
check-passed = { $file }: in Ordnung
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
folder-not-its-file = Hier spielen die Strategien, die direkt im Ordner liegen. Für sein Turnier gib { $file } an.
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
