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
