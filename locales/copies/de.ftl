all-has-copy = Hier wartet nichts darauf, heruntergeladen zu werden.
browser-may-clear = Deine Arbeit ist nur in diesem Browser auf diesem Gerät gespeichert. Ein Browser darf sie löschen, ohne zu fragen, etwa wenn der Platz knapp wird oder du eine Woche nicht hier warst. Was du herunterlädst, ist eine Kopie, die bleibt.
delete-results = Ergebnisse löschen …
delete-results-about = Die Ergebnisse aller Turniere, ihre Berichte und deine Druckvorlagen verschwinden aus diesem Browser. Strategien und Abgaben bleiben.
delete-results-question = Alle Ergebnisse löschen?
how-to-bring-back = Um sie zurückzuholen, zieh die ZIP-Datei auf diese Seite oder wähl „Hochladen“ in „Meine Strategien“. Entpackt öffnet sie sich im installierten Programm.
keep-work = Arbeit sichern
no-copy-yet = { $about } · noch ohne Kopie
only-in-browser = Davon gibt es noch keine Kopie außerhalb des Browsers:
remove-everything = Alles entfernen …
remove-everything-about = Alle Strategien, Lektionen, Abgaben und Ergebnisse verschwinden aus diesem Browser, auch die von anderen, die ihn benutzen. Das lässt sich nicht rückgängig machen. Heruntergeladene Dateien bleiben auf dem Gerät.
remove-everything-question = Alles aus diesem Browser entfernen?
remove-for-good = Endgültig entfernen
results-deleted = Die Ergebnisse sind gelöscht.
storage-full = Der Platz für playgraph in diesem Browser ist voll. Er reicht für { $megabytes } MB in bis zu { $files } Dateien. Lösch Strategien, die du nicht mehr brauchst, oder drück oben auf den Pfeil zum Herunterladen und lösch Ergebnisse
storage-used = playgraph belegt in diesem Browser { $used } von { $most }. Es dürfen bis zu { $files } Dateien sein.
uncopied-blocks = { $count ->
        [one] 1 eigener Block
       *[other] { $count } eigene Blöcke
    }
uncopied-hand-ins = { $count ->
        [one] 1 Abgabe
       *[other] { $count } Abgaben
    }
uncopied-lab = Deine Arbeit im Labor
uncopied-lessons = Deine gelösten Lektionen
uncopied-results = { $count ->
        [one] Die Ergebnisse von 1 Turnier
       *[other] Die Ergebnisse von { $count } Turnieren
    }
uncopied-rules = Die Regeln für Turniere
uncopied-strategies = { $count ->
        [one] 1 Strategie
       *[other] { $count } Strategien
    }
uncopied-versions = { $count ->
        [one] 1 Version
       *[other] { $count } Versionen
    }
without-copy = Ohne Kopie: { $count }
