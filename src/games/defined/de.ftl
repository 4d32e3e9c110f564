piece-tower = ein Turm
piece-star = ein Stern
area-unknown = „{ $area }“ ist kein Feld und kein Teil des Bretts. Schreib ein Feld wie d4, oder Wörter wie „row 2“ oder „corners“.
rules-no-moves = Das Spiel braucht mindestens eine Zugart, etwa „place“.
rules-over-at-start = Dieses Spielende gilt schon vor dem ersten Zug. Ändere es, oder die Startstellung.
rules-stuck-at-start = Der erste Spieler hat in der Startstellung keinen Zug.
rules-only-size = Alle Seiten dieser Form sind gleich lang. Gib deshalb „size“ statt „{ $key }“ an.
rules-no-line = Keine Reihe beendet dieses Spiel, also lässt sich keine ändern. Schreib „- win: {"{"}line: 4{"}"}“ unter „ends“.
rules-too-many = Eine Liste darf höchstens { $limit } Regeln haben.
rules-one-condition = Ein Spielende braucht genau eines von line, connect, reach, captured, pieces-left und with.
rules-setting = „{ $setting }“ ist keine Einstellung dieses Spiels. Schreib size, rows, columns oder line, etwa rows=7.
