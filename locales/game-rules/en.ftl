# A game file's rules in words.
rulebook-then = { $first } { $second }
rulebook-and = { $first } and { $second }
rulebook-turns = The players take turns, with one move each.
rulebook-board-square = The board has { $columns } columns and { $rows } rows.
rulebook-board-rhombus = The board is a rhombus of hexagons, with { $columns } columns and { $rows } rows.
rulebook-board-triangle = The board is a triangle of hexagons, with { $size } along each side.
rulebook-board-hexagon = The board is a hexagon of hexagons, with { $size } along each side.
rulebook-holes = { $count ->
    [one] It has a hole at { $holes }, where no piece can be.
   *[other] It has holes at { $holes }, where no piece can be.
  }
rulebook-player = { $seat ->
    [first] The first player
    [second] The second player
   *[any] A player
  }
rulebook-start = { $player } starts with { $pieces } on { $area }.
rulebook-start-pieces = { $many ->
    [yes] { $kind }s
   *[no] a { $kind }
  }
rulebook-start-empty = But at the start there is nothing on { $area }.
rulebook-in-hand = Each player has { $count ->
    [one] one piece
   *[other] { $count } pieces
  } to put on the board{ $moving ->
    [yes] , and may move pieces only after that.
   *[no] , and no more.
  }
rulebook-a-piece = { $kind ->
    [any] A piece
   *[other] A { $kind }
  }
rulebook-added-piece = { $kind ->
    [any] a token
   *[other] a { $kind }
  }
rulebook-pieces = { $count ->
    [one] a { $kind ->
        [any] piece
       *[other] { $kind }
      }
   *[other] { $count } { $kind ->
        [any] pieces
       *[other] { $kind }s
      }
  }
rulebook-kinds = { $kind ->
    [any] pieces
   *[other] { $kind }s
  }
rulebook-place = You may place { $piece } on an empty cell.
rulebook-drop = You may drop { $piece } into a column. It lands on the lowest empty cell.
rulebook-step = { $piece } may step one cell { $directions }{ $capture ->
    [must] , but only onto one of the opponent's pieces, which it captures.
    [may] . It captures an opponent's piece by stepping onto it.
   *[never] , onto an empty cell.
  }
rulebook-slide = { $piece } may slide over empty cells { $directions }{ $capture ->
    [must] , but only onto one of the opponent's pieces, which it captures.
    [may] . It captures an opponent's piece by stopping on it.
   *[never] , as far as it likes.
  }
rulebook-hop = { $piece } may hop { $directions } over { $capture ->
    [must] one of the opponent's pieces, and captures it.
    [may] any piece. If that is the opponent's, it is captured.
   *[never] any piece, which stays where it is.
  }
rulebook-hop-again = It may hop on in the same direction.
rulebook-onto = It must land on { $area }.
rulebook-take-row = If your move encloses a row of the opponent's pieces between two of yours, { $effect ->
    [flip] they flip and become yours.
   *[capture] they are captured.
  }
rulebook-take-piece = If your move encloses just one of the opponent's pieces between two of yours, { $effect ->
    [flip] it flips and becomes yours.
   *[capture] it is captured.
  }
rulebook-take-pair = If your move encloses just two of the opponent's pieces between two of yours, { $effect ->
    [flip] they flip and become yours.
   *[capture] they are captured.
  }
rulebook-take-group = If your piece lands beside a group of the opponent's that then touches no empty cell, { $effect ->
    [flip] the group flips and becomes yours.
   *[capture] the group is captured.
  }
rulebook-take-neighbours = Where your piece lands, the opponent's pieces beside it { $effect ->
    [flip] flip and become yours.
   *[capture] are captured.
  }
rulebook-only-along = This counts only { $directions }.
rulebook-must-take-if-possible = If you can capture or flip something, you must.
rulebook-must-take-always = Every move must capture or flip something.
rulebook-pass-when-stuck = If you cannot move, you pass. Play stops when neither player can move.
rulebook-pass-always = You may always pass. Play stops when both pass in a row, or neither can move.
rulebook-ending = { $player } { $verdict ->
    [win] wins
    [lose] loses
   *[draw] draws the game
  } { $how }.
rulebook-by-line = with a line of { $pieces }
rulebook-by-connection = with a chain of { $kinds } that joins { $sides }
rulebook-by-reaching = with { $pieces } on { $area }
rulebook-by-captures = by capturing { $count ->
    [one] a piece
   *[other] { $count } pieces
  }
rulebook-by-none-left = with no { $kind ->
    [any] piece
   *[other] { $kind }
  } left
rulebook-by-few-left = with no more than { $pieces } left
rulebook-by-no-move = when it is their turn and they cannot move
rulebook-by-most = by having more { $kinds } when play stops
rulebook-draw-level = If both then have as many, it is a draw.
rulebook-draw-stopped = If play cannot go on and nobody has won, it is a draw.
rulebook-draw-repetition = It is a draw when a position comes up for the third time.
rulebook-draw-longest = It is a draw after { $count } moves, counting both players'.
rulebook-nowhere = no cell
rulebook-row = row { $number }
rulebook-column = column { $letter }
rulebook-home-rows = { $count ->
    [one] the home row
   *[other] the { $count } home rows
  }
rulebook-region = { $region ->
    [far-row] the far row
    [centre] the centre
    [corners] a corner
    [edge] the edge
    [bottom] the bottom side
    [top] the top side
    [left] the left side
    [right] the right side
    [lower-left] the lower left side
    [upper-left] the upper left side
    [lower-right] the lower right side
    [upper-right] the upper right side
   *[everywhere] the whole board
  }
rulebook-colour = the { $colour } cells
rulebook-region-of-colour = { $region } ({ $colour } cells only)
rulebook-direction = { $word ->
    [straight] along a row or column
    [diagonal] diagonally
    [sideways] sideways
    [forward-diagonal] diagonally forward
    [back-diagonal] diagonally back
    [forward] forward
    [forward-right] forward to the right
    [right] to the right
    [back-right] back to the right
    [back] back
    [back-left] back to the left
    [left] to the left
    [forward-left] forward to the left
   *[all] in any direction
  }
