## Workshops and lessons

dark = Dark
entry-is-anothers = The name “{ $name }” is another team’s, or its entry did not come from here. Choose another name, or ask the leader.
goal-needs-test = A goal needs one of “win”, “unbeaten”, “survive” and “profit”, or “like”.
group-bundled = Bundled
group-engines = Engines
group-hand-ins = Handed in
group-listed = From the tournament file
group-own = Your strategies
language = Language
lesson-foreign-block = “{ $name }” is not one of this lesson’s blocks. Delete it, and try again.
lesson-no-slip = Every move in { $games } games was right.
lesson-slip = Look at the position. { $place } is the wrong move there, but your strategy might play it.
lesson-wins = You won { $won } of { $games } games against { $name }. The goal is { $needed }.
no-such-folder = There is no folder “{ $folder }”.
solved = Solved
team-exists = There is a team “{ $name }” already. If it is yours, click it above. Otherwise choose another name.
workshop-exists = This file is there already, so nothing was changed. Choose another folder, or open this one.
would-be-left-out = The workshop’s tournament would leave this strategy out. { $cause }
