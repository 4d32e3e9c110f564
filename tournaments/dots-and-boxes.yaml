# The bundled opponents, from the weakest to the strongest. The window lists them in this order.
format: 1
name: Ladder
game: dots-and-boxes
system: all-vs-all
games: 400
seed: 1
players: [grabber, keeper, chain-master]
