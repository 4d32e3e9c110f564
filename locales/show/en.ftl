show-after-matchday = After matchday { $number } of { $all }
show-all-by-lot = It is level after { $games } games. The lot picks { $name }.
show-all-level = { $games ->
    [2] Both games
   *[other] All { $games } games
  } together: level at { $score } points
show-all-profit = Average profit in { $games } games: { $score }
show-all-won = { $games ->
    [2] Both games
   *[other] All { $games } games
  } together: { $score } points for { $name }
show-best-guessers = Who guessed best?
show-byes = { $count } have a bye in this round
show-close-up = Part { $number } of { $all }
show-closest = The closest match
show-coming = Next up: { $round }
show-finish = Finish
show-graph-next = Next comes the graph.
show-guess-about = Tap your guess. You can change it until the game starts.
show-guess-for = Guess: { $name }
show-guess-made = You think that { $name } will win. Eyes to the front!
show-guess-now = Tap your guess on your device!
show-guesses-closed = The guesses are in.
show-hands-up = Hands up for your favourite!
show-how-plays = How { $name } plays
show-is-secret = The results are a secret until the show has told them.
show-kept = The games are played. Nobody sees the results until the show has told them.
show-leaders = The leaders so far
show-match-for = { $score } for { $name }
show-match-level = Match level: { $score }
show-match-won = Match won: { $score }
show-matchday = Matchday { $number } of { $all }
show-nobody-right = Nobody saw that coming!
show-or = or
show-podium = The podium
show-reveal = Reveal the results now
show-right = { $hits } of { $all } right
show-secret = What is the secret?
show-soon = The games are played. The show begins soon!
show-stopped = The tournament was stopped early, so there is no show.
show-table-so-far = The table so far
show-took-lead = { $name } is ahead now.
show-votes = { $count ->
    [one] 1 vote
   *[other] { $count } votes
  }
show-who-is-ahead = Who is ahead?
show-who-wins = Who will win this game?
show-why = { $made }: why?
