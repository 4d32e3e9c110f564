## The leader’s page

leader-a-lesson = Eine Lektion
leader-a-strategy = Eine Start-Strategie
leader-asking = Braucht Hilfe
leader-builds = Baut „{ $name }“
leader-class-deleted = Die Daten der Klasse sind gelöscht, und es gibt einen neuen Code.
leader-class-game = Das Spiel der Klasse
leader-code-is = Code: { $code }
leader-data = Die Daten der Klasse
leader-end-study = Studie beenden …
leader-entry = Version { $version } abgegeben
leader-entry-flawed = Version { $version }: { $flaw }
leader-errors = Fehler
leader-from-folder = Im Ordner des Workshops
leader-from-teams = Aus den Teams
leader-game-about = Beim Wechsel behalten die Teams ihre Arbeit. Eine Abgabe, die nicht zum neuen Spiel passt, spielt im Turnier nicht mit.
leader-game-changed = Die Klasse spielt jetzt { $game }.
leader-game-shown = Der Beamer zeigt die Partie von { $name }.
leader-games-in-phases = Wie viele Partien in jeder Phase?
leader-graph-shown = Der Beamer zeigt den Graphen von { $name }.
leader-hand-ins-closed = Die Abgabe ist geschlossen
leader-has-errors = Hat Fehler
leader-has-solved = Gelöst: { $lesson }
leader-helped = Geholfen
leader-helped-team = Geholfen: { $name }
leader-in-lesson = Lektion: { $lesson }
leader-invite = Einladen
leader-language = Sprache dieser Seite
leader-last-progress = { $minutes ->
        [0] Gerade weitergekommen
       *[other] Letzter Fortschritt vor { $minutes } Min.
    }
leader-lessons-in = Gespielt wird { $game }
leader-lessons-solved = { $count ->
        [one] Eine Lektion gelöst
       *[other] { $count } Lektionen gelöst
    }
leader-near-copy = mit Hinweis
leader-new-code-about = Mit einem neuen Code gilt der alte nicht mehr. Wer schon dabei ist, bleibt dabei.
leader-new-draw = Neu auslosen und starten
leader-no-entry = Nicht abgegeben
leader-no-game = Dieses Team hat unter „Spielen“ keine Partie begonnen.
leader-no-teams = Noch keine Teams
leader-nobody-yet = Die Teams scannen diesen Code oder tippen die Adresse in einen Browser. Jedes bekommt dann hier eine Karte.
leader-not-connected = Nicht verbunden
leader-not-sent = Das wurde nicht gesendet, weil sich etwas, das es benutzt, nicht lesen lässt.
leader-nothing-to-see = Hier ist erst etwas zu sehen, wenn das Team seine Seite öffnet.
leader-nothing-to-send = Für dieses Spiel gibt es keine.
leader-on-screen = Bei „{ $screen }“
leader-on-tablet = Diese Seite auf einem Tablet
leader-open-projector = Beamer-Seite öffnen
leader-own-code = QR-Code für die Leitungsseite
leader-own-code-about = Wer das scannt, kann die Klasse leiten. Es gehört nicht auf den Beamer und nicht vor die Augen der Teams.
leader-part-entry = Abgabe
leader-part-game = Partie
leader-part-graph = Graph
leader-pause = Alle anhalten
leader-paused = Die Bildschirme aller Teams sind angehalten.
leader-phase = Phase
leader-projector-about = Sie zeigt den Weg in die Klasse, das Turnier und auf Wunsch den Graphen oder die Partie eines Teams. Ändern kann sie nichts.
leader-projector-elsewhere = Auf einem anderen Computer
leader-remove = Entfernen …
leader-remove-work = Die Strategien, die es im Browser gebaut hat, werden gelöscht.
leader-rename-team = { $name } umbenennen
leader-resume = Alle weitermachen lassen
leader-room = Raum
leader-send = An alle senden …
leader-send-about = Es öffnet sich bei allen Teams, und ihre bisherige Arbeit bleibt erhalten. Wer später kommt, erhält es auch.
leader-send-now = Senden
leader-send-title = An alle senden
leader-sent = „{ $title }“ ist bei { $have } von { $teams } angekommen. Wer später kommt, erhält es auch.
leader-settings = Einstellungen
leader-show-game = Partie auf den Beamer
leader-show-graph = Graph auf den Beamer
leader-show-own-code = QR-Code zeigen
leader-stop-sending = Nicht mehr senden
leader-strength = Messwert: { $strength }
leader-stuck = Steckt evtl. fest
leader-stuck-about = Ein Team steckt vielleicht fest, wenn es seit { $errors } Minuten Fehler hat oder seit { $lesson } Minuten an einer Lektion sitzt, ohne sie zu lösen.
leader-stuck-in-lesson = { $minutes } Min. in der Lektion
leader-stuck-with-errors = Fehler seit { $minutes } Min.
leader-study = Studie
leader-study-open = Eine Studie läuft. Jedes Team findet seine Partien unter „Spielen“.
leader-tablet-about = So lässt sich die Seite durch den Raum tragen. Ihr Schlüssel geht dann durchs Netz, darum lassen sich die Daten der Klasse von dort nicht löschen.
leader-take-off = Vom Beamer nehmen
leader-team-asks = { $name } bittet um Hilfe.
leader-teams-ask = { $count ->
        [one] Ein Hilferuf
       *[other] { $count } Hilferufe
    }
leader-unreadable = Eine Datei, die sich nicht lesen lässt
leader-waiting = { $minutes ->
        [0] Gerade gefragt
       *[other] Wartet { $minutes } Min.
    }

## The room, on a team’s page

room-ask-for-help = Hilfe rufen
room-game-shown = Eure Partie ist auf dem Beamer
room-graph-shown = Euer Graph ist auf dem Beamer
room-help-asked = Die Leitung sieht, dass ihr Hilfe braucht.
room-help-cancel = Hilfe absagen
room-paused = Kurze Pause
room-paused-about = Schaut bitte kurz nach vorn und hört zu. Eure Arbeit ist sicher, und danach geht es genau hier weiter.
