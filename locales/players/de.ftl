## What screens call the engines

player-level = Computer, Stufe { $level }
player-net = Neuronales Netz, Stufe { $level }
player-perfect = Perfekt
player-random = Zufall
player-trained-net = Netz aus dem Labor ({ $name })
