## What screens call the engines

player-level = Computer { $level }
player-net = Neural net { $level }
player-perfect = Perfect
player-random = Random
player-trained-net = Net from the Lab ({ $name })
