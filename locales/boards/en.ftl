## Boards in words

cell-box = Box at { $name }
cell-can-move = { $cell }, can move
cell-column-row = Column { $column }, row { $row }
cell-dot = Dot { $name }
cell-empty = empty
cell-holds = { $place }: { $content }
cell-move-here = { $cell }, move here
cell-picked = { $cell }, picked up
cell-piece = { $piece }, { $side }
cell-scored = { $cell }. { $score }: { $value }
choose-promotion = Choose a piece for { $named }
draw-board-full = The board is full, and nobody has a row.
draw-same-boxes = Both have the same number of boxes.
draw-same-profit = Both have earned the same.
look-blue = blue
look-circle = circle
look-cross = cross
look-red = red
look-yellow = yellow
score-vetoed = vetoed
targets-of = Buttons in “{ $picture }”
