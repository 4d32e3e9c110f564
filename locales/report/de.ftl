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
equilibrium-is = Im Gleichgewicht ({ $choices }) gewinnt keiner, der allein abweicht, und jeder verdient { $span ->
       *[game] { $profit } pro Partie.
        [round] pro Runde { $profit }.
    }
equilibrium-none = Dieser Markt hat kein Gleichgewicht: Was auch alle wählen, jemand möchte lieber wechseln.
field-games = Partien
forfeits = { $name } verliert kampflos: { $reason }
game-numbered = Partie { $number }
knob-now = jetzt
left-out = Nicht dabei: { $error }
lengths-about = Wie viele Partien wie lange dauerten.
lengths-axis = Züge
slide-move-made = Zug { $ply }: { $made }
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
picture-failed = Das Bild lässt sich nicht zeichnen.
podium-points = { $unit ->
       *[share] Punkte
        [profit] Gewinn
    }: { $points }
podium-shared = Geteilt
podium-split = Bei Gleichstand entscheiden die Partien untereinander, danach die Zahl der Siege.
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
what-if-about = Jeder Kreis ist ein Rang nach Gewinn, das Band dahinter sein 95-%-Intervall. Die erste Zeile ist das Turnier selbst, außer bei einem K.-o.-Turnier. In den anderen Märkten trifft jeder { $games }-mal auf jeden. Nur die genannte Einstellung ändert sich, außer bei einem ganzen Szenario. Harte Rivalen sind die Hälfte, gegen die die anderen am wenigsten verdienen; „meist“ heißt { $times }-mal so oft. Bei „jede Mischung“ deckt das Intervall auch ab, wie oft man jeden Rivalen trifft.
wins-by-lot = { $name } gewinnt durch Los
word-value = Wert
