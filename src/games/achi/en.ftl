game-achi = Achi
game-achi-about = Place four markers, then move them, until three are in a row.
move-in-achi = Point { $name }
piece-marker = a marker
