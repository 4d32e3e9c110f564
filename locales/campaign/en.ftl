goal-has-two-marks = A goal has only one of “win”, “unbeaten”, “survive” and “profit”.
goal-unbeaten = Win or draw { $needed } of { $games } games.
goal-win = Win { $needed } of { $games } games.
lesson-unbeaten = You won or drew { $reached } of { $games } games against { $name }. The goal is { $needed }.
unknown-step = No step of a campaign is called “{ $name }”.
