## What screens call the engines

player-level = Computer { $level }
player-net = Neuronales Netz { $level }
player-perfect = Perfekt
player-random = Zufall
player-trained-net = Netz aus dem Labor ({ $name })
