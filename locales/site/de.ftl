site-cannot-start = playgraph kann nicht starten. Prüfe die Verbindung und lade die Seite neu, oder nimm einen neueren Browser.
site-not-stored = Dieser Browser bewahrt deine Arbeit nicht auf: Sein Speicher ist voll oder abgeschaltet. Lade deine Arbeit herunter, bevor du die Seite schließt.
site-restarted = Etwas ist schiefgegangen, darum hat diese Seite neu begonnen. Deine gespeicherte Arbeit ist noch da.
