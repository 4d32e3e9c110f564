deleted-work = { $count ->
    [one] Was ein Team im Browser gebaut hat
   *[other] Was { $count } Teams im Browser gebaut haben
}
team-folder-erased = Dieses Team ist nicht mehr in der Klasse
team-folder-full = Euer Team hat Platz für { $megabytes } MB in { $files } Dateien, und der ist voll. Löscht eine Strategie, die ihr nicht mehr braucht
team-output-too-large = Euer Team hat Platz für { $megabytes } MB an Ergebnissen und Ausdrucken, und das hier braucht mehr
team-room-used-up = Euer Team hat Platz für { $megabytes } MB in { $files } Dateien dieser Art, und der ist voll

actions-for = Aktionen für { $name }
added-to-own = „{ $name }“ gehört jetzt zu deinen Strategien.
block-changed-since = Jemand hat diesen Block geändert, seit du ihn geöffnet hast. Gib deinem einen anderen Namen, um beide zu behalten, oder brich ab, um den geänderten zu behalten.
block-kept = Der Block ist gespeichert. Er steht am Ende der Liste.
delete-strategy = Diese Strategie löschen?
delete-strategy-about = „{ $name }“ ist dann mit allen Versionen für immer weg, auf allen Geräten.
delete-strategy-used = Diese Strategien verwenden sie und können ohne sie nicht spielen: { $names }.
deleted-elsewhere = „{ $name }“ wurde auf einem anderen Gerät gelöscht.
download-all = Alle herunterladen
downloading = Dein Browser lädt { $file } herunter.
examples = Beispiele
examples-about = Öffne eins, um zu sehen, wie es funktioniert. Wenn du es änderst, bekommst du deine eigene Kopie.
kind-any-game = Jedes Spiel
kind-lesson = Lektion
my-strategies = Meine Strategien
name-of-copy = { $name } (Kopie)
new-strategy = Neue Strategie
no-own-strategies = Du hast noch keine eigene Strategie. Fang eine neue an oder ändere ein Beispiel.
not-saved = Deine letzten Änderungen sind nicht gespeichert. { $cause }
not-saved-question = Die letzten Änderungen an „{ $name }“ ließen sich nicht speichern. Lade die Strategie erst herunter, wenn du sie behalten willst.
not-saved-title = Nicht gespeichert
now-your-own = „{ $name }“ ist deine eigene Kopie. Jede Änderung wird von selbst gespeichert.
picture-as = Bild ({ $kind })
rename-strategy = Strategie umbenennen
rules-not-taken = Die Hausregeln der Klasse ließen sich hier nicht übernehmen. { $cause }
saved-by-itself = Jede Änderung wird von selbst gespeichert. Lade deine Arbeit herunter, um zu Hause weiterzumachen.
show-strategy = „{ $name }“ anderen zeigen
own-strategy-about = { $kind }, { $count ->
    [one] 1 Block
   *[other] { $count } Blöcke
}
strategy-damaged = Sie ist beschädigt und lässt sich nicht öffnen.
strategy-deleted = „{ $name }“ ist gelöscht.
undo-changed-since = Dieser Schritt bleibt, weil auf einem anderen Gerät daran weitergebaut wurde.
upload-about = Du kannst Dateien, einen Ordner oder eine ZIP-Datei auch auf diese Seite ziehen. Eine Strategie darf bis zu { $one } groß sein, alles zusammen { $all }.
upload-in-part = „{ $name }“ gehört jetzt zu deinen Strategien, ohne das, was sich nicht lesen ließ. { $cause }
upload-incomplete = Die Datei ist nicht ganz angekommen. Versuch es noch einmal.
upload-known = „{ $name }“ hast du schon, genau wie in dieser Datei.
upload-line = Zeile { $line }: { $cause }
upload-needs-block = „{ $name }“ ist hochgeladen, verwendet aber den Block „{ $block }“, den es hier nicht gibt. Wähl im installierten Programm „Mehr …“ und „Zum Abgeben exportieren“ und lade diese Datei hoch: Sie enthält alles, was die Strategie braucht.
upload-needs-strategy = „{ $name }“ ist hochgeladen, verwendet aber die Strategie „{ $other }“, die es hier nicht gibt. Lade auch deren Datei hoch.
upload-no-strategy = Darin steht keine Strategie. Die Datei einer Strategie endet auf .yaml.
upload-over-limit = Die Datei ist größer als { $size }.
upload-refused = { $file } wurde nicht hochgeladen. { $cause }
upload-strategy = Hochladen
uploading = { $file } wird hochgeladen …
