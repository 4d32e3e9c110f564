# The game designer.
screen-invent = Invent
design-invent = Invent a game
design-my-game = My game
design-my-copy = My { $name }
design-name = Name of the game
design-about = What is it about?
design-games = Games
design-build = Build a strategy
design-play = Play it
design-tab-board = Board
design-tab-rules = Rules
design-tab-words = In words
design-panel = Your game
design-assessment = Is it good?
design-larger-board = Larger board
design-smaller-board = Show “Is it a good game?”
design-try = Try it out
design-done = Done

# Starting, opening and saving.
design-start-from = Start from a game
design-blank = An empty board
design-your-games = Your games
design-open = Open “{ $name }”
design-copy = Make a copy of “{ $name }”
design-saved = Saved
design-not-saved = Not saved: { $cause }
design-mend-first = The game can be saved once its rules can be played.
design-discard = Do not save
design-unplayable-changes = “{ $name }” has changes that cannot be played yet, and so are not saved.
design-replace-title = Replace { $file }?
design-hand-written = This file was written by hand. Saving over it loses its comments and its layout.
design-changed-on-disk = Someone has changed this file since you opened it. Saving over it loses their changes.
design-replace = Replace it
design-save-copy = Save a copy
design-copied = { $file } stays as it is. Your changes are saved as “{ $name }”.
design-recovered = Your unsaved game “{ $name }” is waiting under Invent.

# The board.
design-shape = Shape
design-shape-name = { $shape ->
    [rhombus] Rhombus
    [triangle] Triangle
    [hexagon] Hexagon
   *[square] Square
  }
design-side = Cells along a side
design-columns = Columns
design-rows = Rows
design-fewer = Fewer: { $what }
design-more = More: { $what }
design-start = Pieces at the start
design-pattern = { $pattern ->
    [one-row] One row each
    [two-rows] Two rows each
    [chequered] Chequered
    [centre] Four in the centre
   *[empty] No pieces
  }
design-paint-hint = Choose a brush, and tap the board.
design-brush = { $brush ->
    [first] First player
    [second] Second player
    [hole] Hole
   *[empty] Eraser
  }
design-kind = { $kind ->
    [king] King
    [tower] Tower
    [star] Star
   *[token] Token
  }
design-mirror = The same on the other side
design-board = The board
design-paint-cell = Paint { $cell }
design-mark-cell = Mark { $cell }
design-cell = { $cell }: { $content }
design-cell-empty = empty
design-cell-piece = { $kind }, { $player }
design-cell-marked = { $cell }, marked
design-mark-hint = Tap the cells that you mean.
design-mark-turned = The second player has the same from the other side.

# Trying it out.
design-opponent = { $opponent ->
    [easy] Easy
    [hard] Hard
    [friend] A friend
   *[watch] Watch
  }
design-unplayable = This cannot be played yet.
design-show-fault = Show me

# The lists of rules.
design-list = { $list ->
    [moves] On your turn
    [takes] After a move
   *[ends] Who wins
  }
design-add = { $list ->
    [moves] Add a move
    [takes] Add a capture
   *[ends] Add an ending
  }
design-order = { $list ->
    [moves] Where two allow the same move, the upper one counts.
    [takes] They happen from top to bottom.
   *[ends] Where two hold at once, the upper one counts.
  }
design-no-takings = Nothing more happens.
design-other-rules = More rules
design-rule-name = { $key ->
    [moves] move { $number }
    [takes] capture { $number }
    [ends] ending { $number }
    [in-hand] pieces in hand
    [must-take] capturing
    [pass] passing
   *[longest] longest game
  }
design-blank-name = { $words } ({ $rule })
design-remove = Remove { $rule }
design-move-up = Move { $rule } up
design-add-side = One more side
design-remove-side = Leave this side out
design-or-paint = Or tap cells on the board.
design-compass = Directions
design-arrow = Arrow { $direction }: { $lit ->
    [0] off
   *[other] on
  }
design-idea = { $idea ->
    [place] Place
    [drop] Drop
    [step] Step
    [slide] Slide
    [hop] Hop
    [enclosed-row] Enclose a row
    [enclosed-piece] Enclose one
    [enclosed-pair] Enclose a pair
    [surrounded-group] Surround a group
    [neighbours] Touch
    [line] A line
    [connect] A connection
    [reach] A race
    [captured] Captures
    [pieces-left] Too few left
    [no-move] No move
   *[most-pieces] The most pieces
  }
design-idea-about = { $idea ->
    [place] Put a new piece on an empty cell.
    [drop] A new piece falls down a column.
    [step] Move a piece to the next cell.
    [slide] Move a piece as far as the way is free.
    [hop] Jump over a piece.
    [enclosed-row] Any number of theirs between two of yours.
    [enclosed-piece] Just one of theirs between two of yours.
    [enclosed-pair] Just two of theirs between two of yours.
    [surrounded-group] Leave their pieces no empty cell beside them.
    [neighbours] Take the pieces that you land beside.
    [line] Get some pieces in a row.
    [connect] Join sides of the board with a chain.
    [reach] Be the first to reach a goal.
    [captured] Capture enough of their pieces.
    [pieces-left] It ends when a player runs out of pieces.
    [no-move] It ends when a player is stuck.
   *[most-pieces] Count the pieces when play stops.
  }

# The sentences. Each argument becomes a button, so no punctuation may follow one.
design-and = and
design-chain-to = to
design-place = You may { $idea } { $piece } on { $area }
design-drop = You may { $idea } { $piece } which lands on { $area }
design-step = { $piece } may { $idea } { $directions } to { $area } and { $capture }
design-hop = { $piece } may { $idea } { $again } { $directions } to { $area } and { $capture }
design-take = Your move { $effect } { $idea } { $directions }
design-line = { $player } { $verdict } { $idea } of { $count } { $piece } { $directions }
design-connect = { $player } { $verdict } { $idea } of { $piece } that runs { $directions } from { $area }
design-reach = { $player } { $verdict } { $idea } with { $count } { $piece } on { $area }
design-captured = { $player } { $verdict } { $idea } at least { $count }
design-pieces-left = { $player } { $verdict } { $idea } with at most { $count } { $piece } left
design-no-move = { $player } { $verdict } { $idea }
design-most-pieces = { $player } { $verdict } { $idea } { $piece } when play stops
design-forcing = You { $forcing }
design-passing = You { $passing }
design-in-hand = Each player places { $count } pieces
design-longest = It is a draw after { $count } moves

# What fills their blanks.
design-idea-words = { $idea ->
    [place] place
    [drop] drop
    [step] step
    [slide] slide
    [hop] hop
    [enclosed-row] an enclosed row
    [enclosed-piece] one enclosed piece
    [enclosed-pair] an enclosed pair
    [surrounded-group] a surrounded group
    [neighbours] the neighbours
    [line] with a line
    [connect] with a chain
    [reach] by arriving
    [captured] by capturing
    [pieces-left] by running low
    [no-move] when they cannot move
   *[most-pieces] with the most
  }
design-added = a { $kind ->
    [king] king
    [tower] tower
    [star] star
   *[token] token
  }
design-mover = { $kind ->
    [token] A token
    [king] A king
    [tower] A tower
    [star] A star
   *[any] Any piece
  }
design-counted = { $kind ->
    [token] token
    [king] king
    [tower] tower
    [star] star
   *[any] piece
  }{ $single ->
    [yes] { "" }
   *[no] s
  }
design-some-directions = in the chosen directions
design-capture = { $capture ->
    [may] may capture
    [must] must capture
   *[never] never captures
  }
design-again = { $again ->
    [yes] again and again
   *[no] once
  }
design-any-cell = any cell
design-marked-cells = the marked cells
design-effect = { $effect ->
    [flip] flips
   *[capture] captures
  }
design-player = { $seat ->
    [1] The first player
    [2] The second player
   *[0] A player
  }
design-verdict = { $verdict ->
    [lose] loses
    [draw] draws
   *[win] wins
  }
design-no-limit = any number of
design-forcing-words = { $forcing ->
    [if-possible] must capture or flip if you can
    [always] must always capture or flip
   *[never] choose freely among your moves
  }
design-passing-words = { $passing ->
    [when-stuck] may pass when you cannot move
    [always] may pass at any time
   *[never] may never pass
  }
