format: 1
name: Ladder
game: clobber
system: all-vs-all
games: 100
opening: 2
seed: 1
players: [bully, sidestepper, last-word]
