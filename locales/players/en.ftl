## What screens call the engines

player-level = Computer, level { $level }
player-net = Neural net, level { $level }
player-perfect = Perfect
player-random = Random
player-trained-net = Net from the Lab ({ $name })
