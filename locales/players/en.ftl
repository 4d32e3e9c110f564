## What screens call the engines

player-level = Level { $level }
player-level-about = Level { $level }. { $about }
player-trained-net = Net from the Lab ({ $name })
