## Joining a class, and a page's connection to it

code-cancelled = This code was cancelled, because a newer one was made for the team. Use the newer one.
code-expired = This code was good for { $minutes } minutes, and they are over. Ask your team or the leader for a new one.
code-used = This code has been used already. It works only once, so ask your team or the leader for a new one.
join-code-needed = Type the join code that the leader shows.
join-go-on = Go on
join-leader-sees = The leader can see your team’s work, and show it to the class.
join-oldest-will-go = Your team has { $limit } devices already. Using this code signs the oldest one out.
join-pushed-out = You have joined. A team can have { $limit } devices, so its oldest one was signed out.
key-class-deleted = The leader has deleted the class’s data. To go on, join with the new code.
key-let-back-in = This device was signed out, because the leader let your team back in on another. Get a code from that one.
key-pushed-out = This device was signed out, because another one joined your team. A team can have { $limit }. To come back, get a code from your team.
key-team-removed = The leader has removed your team from the class.
line-check-last-step = You are connected again. Your very last step may be missing, so please check it.
line-event-too-large = That was too much at once, so nothing was changed. The server takes { $kilobytes } KB at most.
line-lost = Not connected. Your work is kept, and this page goes on by itself as soon as it can.
line-restarted = Something went wrong on the server, so this page has started again. Your saved work is still there.
team-has-most-jobs = Your team has { $limit } long tasks running, and the server takes no more. This one waits. Stop a tournament or a search on one of your pages.
too-many-guests = This computer has { $limit } join pages open. Close one.
too-many-sessions = The class has { $limit } pages open, and the server takes no more. Close one, or wait a little.
trial-too-many-games = That makes { $games } games, and a tournament here can have { $limit } at most. Choose fewer games or players.
trial-too-many-players = A tournament here can have { $limit } players at most. Untick a few.
