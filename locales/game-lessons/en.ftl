# The series "Invent a game".
series-invent = Invent a game
series-about = Change the rules, see what happens, and end with a good game of your own.
series-solved = { $solved } of { $steps } solved
leave-game-lesson = Leave the lesson and keep the game
game-lesson-next = Next step
game-lesson-start-over = Start again
game-lesson-testing = The computer is playing your game …
game-goal-empty = This goal asks for nothing but what is there already. Add a key such as `most-draws: 10`.
game-lesson-solved-already = The game that this lesson begins with reaches the goal already.

# The lines of a goal.
demand-keep = { $part ->
    [start] The same pieces at the start
    [moves] The same moves
    [takes] The same captures
    [ends] The same endings
   *[board] The same board
  }
demand-new = New rules
demand-most-draws = { $most ->
    [0] No draws
   *[other] At most { $most }% draws
  }
demand-most-wins = Neither player gets over { $most }% of the wins
demand-least-thinking = Thinking more earns at least { $least }% of the points
demand-least-length = At least { $least } moves a game
demand-most-length = At most { $most } moves a game
demand-least-choices = At least { $least } moves to choose from
demand-all-rules = Every rule comes into play
demand-no-doubts = No warning under “Is it a good game?”

# What a try has found.
found-changed = { $part ->
    [start] The pieces at the start are not as they began.
    [moves] The moves are not as they began.
    [takes] The captures are not as they began.
    [ends] The endings are not as they began.
   *[board] The board is not as it began.
  }
found-known = These are the rules of “{ $name }”.
found-draws = { $drawn } of { $games } games ({ $share }%) ended in a draw.
found-wins = The { $seat ->
    [second] second
   *[first] first
  } player got { $share }% of the wins.
found-no-winner = Nobody won a single game.
found-thinking = The player who thinks more got { $share }% of the points.
found-too-large = The game is too large to tell whether thinking helps. Try a smaller board.
found-length = A game lasted { $length } moves on average.
found-choices = A player had { $choices } moves to choose from on average.
found-unused = This rule never came into play: { $rule }
