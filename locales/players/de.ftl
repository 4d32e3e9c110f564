## What screens call the engines

player-level = Stufe { $level }
player-level-about = Stufe { $level }. { $about }
player-trained-net = Netz aus dem Labor ({ $name })
