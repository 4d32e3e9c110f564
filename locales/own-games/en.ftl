not-a-game = This is not a game’s file.
game-based-on-itself = “{ $name }” leads back to this file. A game cannot be based on itself.
game-chain-too-long = At most { $limit } game files can be based on one another.
game-has-no-file = The rules of { $game } are not written as a file, so no game can be based on it. Choose from: { $names }.
game-parameter = { $key }: { $cause }
game-sides-of = sides of { $size }
game-in-a-row =
    { $length ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
       *[other] { $length }
    } in a row
game-size-and-line = { $size }, { $line }
game-not-carried = Its game is the file “{ $name }”, which did not come with it. Hand it in or export it from playgraph, so that it carries the rules.
game-hides-bundled = In this folder, “{ $name }” means this file and not the bundled game. Rename the file to have both.

chooser-board = Which board?
chooser-board-games = Board games
chooser-broken = This file has a mistake. Press to see it.
chooser-business = Business
chooser-change-rules = Change the rules
chooser-delete = Delete this game?
chooser-delete-about = The file { $file } will be gone for good. Results and hand-ins have their own copy of the rules.
chooser-deleted = { $file } is deleted.
chooser-invent = Invent a game
chooser-invent-about = Choose a board, add rules, and play at once.
chooser-keep = Keep
chooser-kept = “{ $name }” is now one of your games.
chooser-own = Your own games
chooser-upload = Upload a game
link-game = This is “{ $name }”. To have it next time, keep it in the list of games.
link-game-cannot-open = The game in this link cannot be opened. { $cause }
sharing-game-about = Whoever opens this link can play your game, and build a strategy for it.
chooser-unnamed = A game
