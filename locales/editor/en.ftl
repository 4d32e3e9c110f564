## The canvas and its edits

change-added = Added: { $block }
change-many = Many changes at once
change-off = Switched off: { $block }
change-on = Switched on: { $block }
change-removed = Removed: { $block }
change-wires = Changed the wires
group-may-differ = Grouped. Check the scores: a sub-strategy counts from 0 on its own board, and the way always goes on after it.
group-needs-loop = “This direction” needs its loop. Select the loop block too.
group-needs-one-entry = Select blocks that are wired together, with one way in.
group-needs-one-exit = A sub-strategy has one way out. Also select the blocks that the other wires lead to.
knob-beyond-value = Past the value
knob-change = { $name }: from { $before } to { $after }
name-needed = Type a name.
name-taken = The name “{ $name }” is taken.
new-part = part
note-empty = Write your note on the right …
nothing-to-paste = There are no blocks on the clipboard.
part-in-use = “{ $name }” is still in use. Delete the blocks that use it first.
read-only-graph = This graph belongs to another strategy or block, so you can only look at it.
refused-astride = A block cannot be both inside a loop or rule and outside it. Make a copy for each.
refused-cycle = That wire would run in a circle. To repeat something, use “For each direction” or “For each move”.
refused-no-exit = This block has no exit, so it cannot go in the middle of a wire.
tag-off = off
tag-their-turn = their turn
