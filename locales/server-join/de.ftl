## Einer Klasse beitreten, und die Verbindung einer Seite zu ihr

code-cancelled = Dieser Code gilt nicht mehr, weil für das Team ein neuerer erstellt wurde. Nehmt den neueren.
code-expired = Dieser Code galt { $minutes } Minuten, und die sind vorbei. Bittet euer Team oder die Leitung um einen neuen.
code-used = Dieser Code wurde schon benutzt. Er gilt nur einmal, also bittet euer Team oder die Leitung um einen neuen.
join-code-needed = Gebt den Beitrittscode ein, den die Leitung zeigt.
join-go-on = Weiter
join-leader-sees = Die Leitung kann die Arbeit eures Teams sehen und der Klasse zeigen.
join-oldest-will-go = Euer Team hat schon { $limit } Geräte. Mit diesem Code wird das älteste abgemeldet.
join-pushed-out = Ihr seid drin. Ein Team kann { $limit } Geräte haben, darum wurde das älteste abgemeldet.
key-class-deleted = Die Leitung hat die Daten der Klasse gelöscht. Tretet mit dem neuen Code bei, um weiterzumachen.
key-let-back-in = Dieses Gerät wurde abgemeldet, weil die Leitung euer Team auf einem anderen wieder hereingelassen hat. Holt euch dort einen Code.
key-pushed-out = Dieses Gerät wurde abgemeldet, weil ein weiteres zu eurem Team gekommen ist. Ein Team kann { $limit } haben. Mit einem Code von eurem Team kommt ihr zurück.
key-team-removed = Die Leitung hat euer Team aus der Klasse entfernt.
line-check-last-step = Die Verbindung ist wieder da. Euer allerletzter Schritt fehlt vielleicht, also schaut bitte nach.
line-event-too-large = Das war zu viel auf einmal, darum wurde nichts geändert. Der Server nimmt höchstens { $kilobytes } KB an.
line-lost = Keine Verbindung. Eure Arbeit bleibt erhalten, und die Seite macht von selbst weiter, sobald es geht.
line-restarted = Auf dem Server ist etwas schiefgegangen, darum hat diese Seite neu begonnen. Eure gespeicherte Arbeit ist noch da.
team-has-most-jobs = Bei eurem Team laufen { $limit } lange Berechnungen, mehr nimmt der Server nicht an. Diese hier wartet. Stoppt auf einer eurer Seiten ein Turnier oder eine Suche.
too-many-guests = Auf diesem Computer sind { $limit } Beitrittsseiten offen. Schließt eine.
too-many-sessions = Die Klasse hat { $limit } Seiten offen, mehr nimmt der Server nicht an. Schließt eine oder wartet ein wenig.
trial-too-many-games = Das ergibt { $games } Partien, und ein Turnier kann hier höchstens { $limit } haben. Wählt weniger Partien oder Spieler.
trial-too-many-players = Ein Turnier kann hier höchstens { $limit } Spieler haben. Wählt ein paar ab.
