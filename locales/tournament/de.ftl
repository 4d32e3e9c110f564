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
