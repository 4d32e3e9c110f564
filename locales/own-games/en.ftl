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
