format: 1
name: Ladder
game: lose-connect-four
system: all-vs-all
games: 100
opening: 2
seed: 1
players: [dodger, loner, miser]
