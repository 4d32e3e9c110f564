game-chess = Chess
game-chess-about = Checkmate the king.
move-in-chess = Move { $name }
piece-pawn = a pawn
piece-knight = a knight
piece-bishop = a bishop
piece-rook = a rook
piece-queen = a queen
piece-king = the king
chess-check = Check!
chess-checkmate = Checkmate
chess-stalemate = Stalemate: no move is left
chess-dead = Too few pieces are left to win
chess-fifty-moves = 50 moves without a capture or a pawn’s move
chess-promotion = Promotion { $name } to a { $piece ->
   *[q] queen
    [r] rook
    [b] bishop
    [n] knight
  }
chess-rule-castling = Castling
chess-rule-en-passant = En passant
chess-rule-promotion = Promotion
chess-rule-check = Check
chess-rule-stalemate = Stalemate
chess-rule-repetition = Threefold repetition
chess-rule-fifty-moves = Fifty-move rule
chess-rule-material = Insufficient material
