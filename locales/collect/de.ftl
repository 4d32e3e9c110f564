collect = Abgaben einsammeln
collect-a-file = „{ $name }“
collect-a-link = Ein Link
collect-added = { $count ->
    [one] 1 Team ist neu.
   *[other] { $count } Teams sind neu.
}
collect-choose-files = Dateien wählen
collect-class-link = Das ist ein Link zu einer Klasse und keine Abgabe.
collect-count = { $count ->
    [0] Keine Abgaben
    [one] 1 Abgabe
   *[other] { $count } Abgaben
}
collect-done = Fertig
collect-drop = Oder zieh Dateien oder ein ZIP hierher.
collect-known = { $count ->
    [one] 1 war nichts Neues.
   *[other] { $count } waren nichts Neues.
}
collect-link-number = Link { $number }
collect-namesake = Ein anderes Team heißt auch „{ $name }“, darum spielt dieses als „{ $given }“.
collect-no-link = Darin ist kein Link von playgraph.
collect-none-yet = Hier erscheinen die Teams, sobald du sie hinzufügst.
collect-nothing-in-file = Darin ist keine Strategie und kein Link.
collect-paste = Füge die Links der Teams ein
collect-paste-about = Auch einen ganzen Chat oder eine Mail, so oft du willst. Von jedem Team zählt die neueste Abgabe.
collect-refused = { $what } wurde nicht aufgenommen. { $cause }
collect-remove = „{ $name }“ entfernen
collect-remove-all = Alle entfernen
collect-remove-all-about = { $count ->
    [one] Die Abgabe wird entfernt. Frühere Turniere bleiben.
   *[other] Alle { $count } Abgaben werden entfernt. Frühere Turniere bleiben.
}
collect-remove-all-now = Ja, alle entfernen
collect-replaced = { $count ->
    [one] 1 neuere Version hat eine ältere ersetzt.
   *[other] { $count } neuere Versionen haben ältere ersetzt.
}
collect-take-back = Wieder aufnehmen
collect-take-back-named = „{ $name }“ wieder aufnehmen
collect-too-large = Eine Abgabe darf höchstens { $kilobytes } KB groß sein.
collect-tournament-name = Klassenturnier
collect-was-removed = Du hast „{ $name }“ schon einmal entfernt.
earlier-delete-about = Die Partien und Ergebnisse von { $folder } sind dann für immer weg. Strategien und Abgaben bleiben.
earlier-delete-question = Dieses Turnier löschen?
rules-of-class = Für alle
rules-of-class-about = Sie gelten in diesem Browser, für die Abgaben und für jedes Team, das den Link deiner Klasse öffnet.
tables = Tabellen
tables-download = Tabellen herunterladen
tables-games = Alle Partien, als JSON-Zeilen
tables-games-about = Eine Zeile für jede Partie, mit ihren Zügen.
tables-results = Alle Ergebnisse, als JSON
tables-results-about = Die Rangliste und jede Paarung, für eigene Programme.
tables-standings = Rangliste, als CSV
tables-standings-about = Sie lässt sich in einer Tabellenkalkulation öffnen.
tables-too-large = { $file } ist zu groß, um sie hier herunterzuladen. Das installierte Programm kann dieses Turnier auch spielen.
