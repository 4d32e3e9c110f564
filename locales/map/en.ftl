campaign-of = { $game } map
campaign-won = You have beaten them all!
campaign-won-about = Go back for more stars, or try your strategy in a tournament.
guide-block = Tap or click this block.
guide-match = Now try it out!
guide-wire = Drag a wire from a dot to the pale block.
guide-wire-tap = Tap a dot, then the pale block, to wire it.
hint-close = Close the hint
hint-number = Hint { $hint } of { $hints }
map-all-open = You can choose any opponent.
map-name = Map of opponents
map-next = your next opponent
map-open = not beaten yet
map-step = step { $step }, { $name }, { $state }
map-waiting = { $count ->
    [one] One more opponent is waiting.
   *[other] { $count } more opponents are waiting.
}
match-against = against
match-loose-block = A block with no wire from Start does not play.
match-skip = Skip to the end
match-start = Start the match
match-title = You against { $name }
match-won = You beat { $name }!
match-you = Your strategy
more-blocks-later = Each opponent that you beat brings more blocks.
new-blocks = New!
next-opponent = Next opponent
other-lessons = More lessons
show-everything-about = All blocks, words and steps at once. Otherwise they come as you beat opponents.
spoken = “{ $line }”
stars-of = { $stars } of { $most } stars
stars-tip = You used { $used } blocks. With { $most } or fewer, you get three stars.
start-over = Start from the last step’s solution
start-over-version = Mine
started-over = Undo brings your own blocks back. They are also kept as the version “{ $name }”.
step-number = Step { $step } of { $steps }
to-map = To the map
