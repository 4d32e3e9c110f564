format: 1
name: Ladder
game: yavalath
system: all-vs-all
games: 100
opening: 2
seed: 1
players: [tiptoe, gatekeeper, trapper]
