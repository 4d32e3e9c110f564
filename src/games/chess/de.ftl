game-chess = Schach
game-chess-about = Setz den König matt.
move-in-chess = Zug { $name }
piece-pawn = ein Bauer
piece-knight = ein Springer
piece-bishop = ein Läufer
piece-rook = ein Turm
piece-queen = eine Dame
piece-king = der König
chess-check = Schach!
chess-checkmate = Schachmatt
chess-stalemate = Patt: Kein Zug ist mehr möglich
chess-dead = Zu wenige Figuren, um zu gewinnen
chess-fifty-moves = 50 Züge ohne Schlagen oder Bauernzug
chess-promotion = Umwandlung { $name } { $piece ->
   *[q] zur Dame
    [r] zum Turm
    [b] zum Läufer
    [n] zum Springer
  }
chess-rule-castling = Rochade
chess-rule-en-passant = En passant
chess-rule-promotion = Umwandlung
chess-rule-check = Schach
chess-rule-stalemate = Patt
chess-rule-repetition = Stellungswiederholung
chess-rule-fifty-moves = 50-Züge-Regel
chess-rule-material = Ungenügendes Material
