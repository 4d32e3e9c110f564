format: 1
name: Ladder
game: chess
system: all-vs-all
games: 20
seed: 1
players: [starter, trader]
