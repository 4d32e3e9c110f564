side-black = Schwarz
side-white = Weiß
