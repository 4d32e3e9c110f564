game-achi = Achi
game-achi-about = Setz vier Steine und zieh sie dann, bis drei in einer Reihe stehen.
move-in-achi = Punkt { $name }
piece-marker = ein Stein
