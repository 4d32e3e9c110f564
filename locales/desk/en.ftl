day-in-words = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
desk = Leader’s desk
desk-cannot-play = Cannot play · { $when }
desk-empty = Teams appear here as soon as they begin or hand in.
desk-handed-in = Handed in { $when }
desk-likenesses = Notes for the leader
desk-likenesses-about = Teams often arrive at the same idea, above all when they follow the same lessons. The class’s pages say nothing of this.
desk-line = Line { $number }
desk-mend-about = Correct the line, or choose another. The file is also kept as it was handed in.
desk-mend-first = Its file has a mistake. Correct that first.
desk-name-taken = Another team is called “{ $name }”.
desk-no-lesson = No lesson solved yet
desk-nothing-saved = This team has not saved a strategy yet.
desk-open = Open in Build
desk-open-at-mistake = Open at the mistake
desk-stars = { $place } · { $stars ->
        [one] one star
       *[other] { $stars } stars
    }
desk-step = Step { $step } of { $steps }
desk-steps-done = Last step solved
left-out-by-house-rules = The house rules do not allow it.
praise-against-winner = { $count ->
        [one] You won a game against { $name }, the winner of the tournament.
       *[other] You won { $count } games against { $name }, the winner of the tournament.
    }
praise-competed = The strategy competed in { $games } games.
praise-drawn = { $count ->
        [one] Your strategy held on for a draw.
       *[other] Your strategy held on for { $count } draws.
    }
praise-profit = The strategy earned { $profit } a game, on average.
praise-smallest = Small but clever: you needed the fewest blocks of all teams, and won { $won ->
        [one] a game.
       *[other] { $won } games.
    }
praise-took-part = You had the courage to send your own idea into a tournament, for { $games } games.
praise-unbeaten = Your strategy did not lose one of its { $games } games.
praise-upset = You came out ahead against { $name }, although they finished above you.
praise-won = { $count ->
        [one] Your strategy won a game, all by itself.
       *[other] Your strategy won { $count } games, all by itself.
    }
take-home = Certificates
take-home-beginning = These are the first { $shown } of its { $all } blocks.
take-home-best-game = Best game
take-home-built = You taught a computer to play!
take-home-built-business = For building a pricing strategy
take-home-certificate = Certificate
take-home-certificate-business = Certificate
take-home-date = Date
take-home-drawn = drawn
take-home-for = awarded to
take-home-game-against = Against { $name }
take-home-game-drawn = A draw against { $name }
take-home-game-lost = The longest fight, against { $name }
take-home-game-won = A win against { $name }
take-home-graph = The strategy
take-home-link = Play against it
take-home-link-about = Scan this with a phone or a tablet.
take-home-lost = lost
take-home-opponents = Opponents
take-home-opponents-about = won · drawn · lost
take-home-nobody = All teams that played have been removed.
take-home-own = Our certificate
take-home-parts = { $count ->
        [one] It also uses one sub-strategy.
       *[other] It also uses { $count } sub-strategies.
    }
take-home-place = { $rank ->
        [1] First place
        [2] Second place
       *[3] Third place
    }
take-home-profit = profit a game
take-home-rank = place
take-home-rank-of = { $rank } of { $all }
take-home-shared-place = { $rank ->
        [1] Joint first place
        [2] Joint second place
       *[3] Joint third place
    }
take-home-signature = Signature
take-home-won = won
take-home-writing = Making the certificates …
