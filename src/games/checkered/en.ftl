side-black = Black
side-white = White
