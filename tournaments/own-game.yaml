# These three play every game that is written as a file.
format: 1
name: Ladder
game: own-game
system: all-vs-all
games: 100
opening: 2
seed: 1
players: [finisher, lookout, planner]
