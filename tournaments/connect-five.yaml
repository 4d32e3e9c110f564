format: 1
name: Ladder
game: connect-five
system: all-vs-all
games: 100
opening: 2
seed: 1
players: [stacker, sentry, architect]
