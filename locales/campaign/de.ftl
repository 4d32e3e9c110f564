goal-has-two-marks = Ein Ziel hat nur eines von „win“, „unbeaten“, „survive“ und „profit“.
goal-unbeaten = Bleib in { $needed } von { $games } Partien ungeschlagen.
goal-win = Gewinne { $needed } von { $games } Partien.
lesson-unbeaten = Du bist in { $reached } von { $games } Partien gegen { $name } ungeschlagen geblieben. Das Ziel sind { $needed }.
unknown-step = Kein Schritt einer Kampagne heißt „{ $name }“.
