## Workshops and lessons

dark = Dunkel
entry-is-anothers = Der Name „{ $name }“ gehört einem anderen Team, oder seine Abgabe kam nicht von hier. Wähle einen anderen Namen oder frag die Leitung.
goal-needs-test = Ein Ziel braucht eines von „win“, „unbeaten“, „survive“ und „profit“, oder „like“.
group-bundled = Mitgeliefert
group-engines = Engines
group-hand-ins = Abgegeben
group-listed = Aus der Turnierdatei
group-own = Deine Strategien
language = Sprache
lesson-foreign-block = „{ $name }“ gehört nicht zu den Blöcken dieser Lektion. Lösche den Block und versuch es noch einmal.
lesson-no-slip = In { $games } Partien war jeder Zug richtig.
lesson-slip = Sieh dir die Stellung an. { $place } ist dort der falsche Zug, aber deine Strategie könnte ihn spielen.
lesson-wins = Du hast { $won } von { $games } Partien gegen { $name } gewonnen. Das Ziel sind { $needed }.
no-such-folder = Den Ordner „{ $folder }“ gibt es nicht.
solved = Gelöst
team-exists = Es gibt schon ein Team „{ $name }“. Ist es eures, klickt es oben an. Sonst wählt einen anderen Namen.
workshop-exists = Diese Datei gibt es schon, darum wurde nichts geändert. Wähl einen anderen Ordner oder öffne diesen.
would-be-left-out = Das Turnier des Workshops würde diese Strategie auslassen. { $cause }
