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
proof-forfeit = Sie kann verlieren: In Zug { $ply } findet sie nichts zu spielen und muss aufgeben.
proof-loses = Sie kann in { $plies } Zügen verlieren, beide Seiten gezählt. Vielleicht geht es kürzer.
proof-never = Sie verliert nie. Das ist bewiesen: Alle { $positions } Stellungen, die sie erreichen kann, wurden geprüft.
proof-playouts = Unbekannt. Keine verlorene Partie wurde gefunden, aber ihre Zufallspartien können auf zu viele Arten enden, um alle zu prüfen.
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
what-if-needs-business = In { $game } gibt es keinen Markt, den man ändern könnte. Das geht in den Wirtschaftsspielen.
what-if-steadiest = Am beständigsten ist { $name }, mit { $worst } als schlechtestem Rang.
what-if-knockout = { $name } gewinnt das K.-o.-Turnier. Hier trifft jeder auf jeden, und dabei kann eine andere Firma vorn liegen.
what-if-todays-rules = Die gespeicherten Partien wurden nach früheren Regeln gespielt. { $change } Diese Fälle folgen den heutigen Regeln, also kann schon der erste von der gespeicherten Tabelle abweichen.
what-if-winner = { $name } wird in { $firsts } von { $cases } Fällen { $shared ->
        [0] Erster
       *[other] Erster ({ $shared } davon geteilt)
    }. Der schlechteste Rang ist { $worst }.
worth-never-ran = lief nie
worth-no-choice = änderte keinen Zug
