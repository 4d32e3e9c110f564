piece-tower = a tower
piece-star = a star
area-unknown = “{ $area }” is no cell or part of the board. Write a cell as d4, or use words such as “row 2” or “corners”.
rules-no-moves = The game needs at least one way to move, such as “place”.
rules-over-at-start = This ending holds before the first move. Change it, or the starting position.
rules-stuck-at-start = The first player has no move in the starting position.
rules-only-size = All sides of this shape are equally long, so give its “size” in place of “{ $key }”.
rules-no-line = No line ends this game, so there is none to change. Put “- win: {"{"}line: 4{"}"}” under “ends”.
rules-too-many = A list can have at most { $limit } rules.
rules-one-condition = An ending needs exactly one of line, connect, reach, captured, pieces-left and with.
rules-setting = “{ $setting }” is no setting of this game. Write size, rows, columns or line, as in rows=7.
