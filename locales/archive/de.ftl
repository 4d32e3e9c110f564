earlier-market = Die treuen Kunden dieses Markts verhalten sich heute anders.
earlier-players = Diese spielen heute vielleicht anders: { $names }.
games-damaged = Die Datei games.jsonl ist in Zeile { $line } beschädigt, darum zählt die Tabelle nur die Partien davor. { $resumable ->
        [0] Hol die Datei aus einer Kopie zurück.
       *[1] Hol die Datei aus einer Kopie zurück oder spiel den Rest noch einmal.
    }
note-earlier-rules = Diese Partien wurden nach den Regeln eines früheren playgraph gespielt. { $change } Darum kann keine Partie dazukommen, und bei den betroffenen fehlen die Gründe für die Züge.
results-earlier-rules = Diese Partien wurden nach den Regeln eines früheren playgraph gespielt, also kann keine dazukommen. { $change } Starte das Turnier neu.
results-earlier-rules-in-the-way = Dieser Ordner enthält Partien nach den Regeln eines früheren playgraph, also kann keine dazukommen. { $change } Wähle einen anderen Ordner oder ergänze --overwrite.
results-newer-rules = Diese Partien wurden nach den Regeln eines neueren playgraph gespielt. Aktualisiere playgraph, um sie zu öffnen.
results-too-large = Einstellungen und Teilnehmer eines gespeicherten Turniers dürfen höchstens { $megabytes } MB groß sein.
saved-copy-refused = Die gespeicherte Kopie von { $name } kann nach den heutigen Regeln nicht spielen. Korrigiere ihre Datei und spiel das Turnier noch einmal.
under-todays-rules = { $name } (nach heutigen Regeln)
results-entrant-changed = Dieser Ordner enthält Partien dieses Turniers, aber { $name } hat sich seitdem geändert. Wähle einen anderen Ordner oder ergänze --overwrite. Im Fenster geöffnet, geht ein abgebrochenes Turnier mit den damaligen Strategien weiter.
results-bundled-rewritten = Dieser Ordner enthält das fertige Turnier. { $name } ist oder nutzt eine mitgelieferte Strategie, die playgraph seitdem umgeschrieben hat. Wähle einen anderen Ordner oder ergänze --overwrite.
