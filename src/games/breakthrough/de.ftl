game-breakthrough = Breakthrough
game-breakthrough-about = Bring eine Figur auf die andere Seite durch.
move-in-breakthrough = Zug { $name }
piece-piece = eine Figur
