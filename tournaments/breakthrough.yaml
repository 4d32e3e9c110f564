format: 1
name: Ladder
game: breakthrough
system: all-vs-all
games: 20
seed: 1
players: [starter, runner]
