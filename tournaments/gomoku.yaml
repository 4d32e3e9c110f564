format: 1
name: Ladder
game: gomoku
system: all-vs-all
games: 100
opening: 2
seed: 1
players: [stringer, spoiler, weaver]
