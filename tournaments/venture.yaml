# The bundled founders. The window lists them in this order.
format: 1
name: Venture
game: venture
system: all-vs-all
games: 20
seed: 1
players: [steady-grower, blitzscaler, bootstrapper, discounter, quality-leader, fast-follower]
