game-breakthrough = Breakthrough
game-breakthrough-about = Get one piece through to the far side.
move-in-breakthrough = Move { $name }
piece-piece = a piece
