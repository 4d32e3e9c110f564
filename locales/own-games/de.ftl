not-a-game = Das ist keine Spieldatei.
game-based-on-itself = „{ $name }“ führt zu dieser Datei zurück. Ein Spiel kann nicht auf sich selbst aufbauen.
game-chain-too-long = Höchstens { $limit } Spieldateien können aufeinander aufbauen.
game-has-no-file = Die Regeln von { $game } stehen in keiner Datei, darum kann kein Spiel darauf aufbauen. Zur Wahl stehen: { $names }.
game-parameter = { $key }: { $cause }
game-sides-of = Seitenlänge { $size }
game-in-a-row =
    { $length ->
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
       *[other] { $length }
    } in einer Reihe
game-size-and-line = { $size }, { $line }
game-not-carried = Ihr Spiel ist die Datei „{ $name }“, die nicht mitgekommen ist. Gib sie aus playgraph ab oder exportiere sie dort, dann enthält sie die Regeln.
game-hides-bundled = In diesem Ordner meint „{ $name }“ diese Datei und nicht das mitgelieferte Spiel. Benenne die Datei um, damit du beide hast.

chooser-board = Welches Brett?
chooser-board-games = Brettspiele
chooser-broken = Diese Datei hat einen Fehler. Drück hier, um ihn zu sehen.
chooser-business = Wirtschaft
chooser-change-rules = Regeln ändern
chooser-delete = Dieses Spiel löschen?
chooser-delete-about = Die Datei { $file } ist dann für immer weg. Ergebnisse und Abgaben haben ihre eigene Kopie der Regeln.
chooser-deleted = { $file } ist gelöscht.
chooser-invent = Spiel erfinden
chooser-invent-about = Wähle ein Brett, füge Regeln hinzu und spiel sofort.
chooser-keep = Behalten
chooser-kept = „{ $name }“ gehört jetzt zu deinen Spielen.
chooser-own = Eigene Spiele
chooser-upload = Spiel hochladen
link-game = Das ist „{ $name }“. Behalte es in der Liste der Spiele, dann hast du es auch beim nächsten Mal.
link-game-cannot-open = Das Spiel in diesem Link lässt sich nicht öffnen. { $cause }
sharing-game-about = Wer diesen Link öffnet, kann dein Spiel spielen und eine Strategie dafür bauen.
chooser-unnamed = Ein Spiel
