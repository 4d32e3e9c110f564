## Workshops and lessons

dark = Dark
goal-needs-test = A goal needs “win”, “like” or both.
group-bundled = Bundled
group-engines = Engines
group-hand-ins = Handed in
group-listed = From the tournament file
group-own = Your strategies
language = Language
lesson-foreign-block = “{ $name }” is not one of this lesson’s blocks.
lesson-no-slip = Every move in { $games } games was right.
lesson-slip = Look at the position. { $place } is the wrong move there, but your strategy might play it.
lesson-wins = You won { $won } of { $games } games against { $name }. The goal is { $needed }.
solved = Solved
workshop-exists = This file is there already, so nothing was changed. Choose another folder, or open this one.
