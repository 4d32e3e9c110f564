format: 1
name: Ladder
game: hex
system: all-vs-all
games: 100
opening: 2
seed: 1
players: [pathfinder, roadblock, bridge-builder]
