game-connect-four = Connect-four
move-in-connect-four = Column { $name }
not-a-book = This is not a line of an opening book.
game-connect-four-about = Drop tokens, and be the first with four in a row.
piece-token = a token
