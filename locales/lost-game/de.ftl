luck-all-vetoed = Alle Züge sind verboten
luck-picked = { $tie }, also hat das Los entschieden. Es fiel auf { $named }.
luck-picks = { $tie }, also entscheidet das Los.
luck-tie = { $count } Züge haben gleich viele Punkte und liegen vorn
luck-tie-named = { $count } Züge liegen gleichauf vorn ({ $moves })
luck-toss = Hier entscheidet ein Wurf des Zufall-Blocks. Fällt er anders, liegen andere Züge vorn.
seen-deeper = hat eure Strategie einen Zug gemacht, der später verliert
seen-gave-boxes = hat eure Strategie Kästchen verschenkt
seen-handed-win = hat eure Strategie den Sieg verschenkt
seen-in-games = In { $games ->
        [one] einer dieser Partien
       *[other] { $games } dieser Partien
    } { $seen }.
seen-left-boxes = hat eure Strategie Kästchen liegen gelassen
seen-missed-trap = hat eure Strategie einen Gewinnplan übersehen
seen-missed-win = hat eure Strategie einen Sieg verpasst
seen-no-block = hat eure Strategie nicht geblockt
seen-trapped = ist eure Strategie in eine Falle getappt
try-blocking = Gebt einem Zug viele Punkte, der den Sieg des Gegners verhindert.
try-checking = Verbietet einen Zug, nach dem der Gegner gewinnen kann.
try-keeping = Zieht einem Strich Punkte ab, der Kästchen verschenkt.
try-planning = Gebt starken Feldern Punkte, oder schaut weiter voraus.
try-seeing-traps = Besetzt das Feld, auf dem der Gegner zweimal zugleich drohen könnte.
try-setting-traps = Gebt einem Zug Punkte, der zweimal zugleich droht.
try-taking = Gebt einem Strich Punkte, der ein Kästchen schließt.
try-winning = Gebt einem Siegzug mehr Punkte als jedem anderen.
