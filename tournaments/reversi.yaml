format: 1
name: Ladder
game: reversi
system: all-vs-all
games: 100
opening: 2
seed: 1
players: [flipper, corner-hunter, squeezer]
