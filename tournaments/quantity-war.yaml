# The bundled firms. The window lists them in this order.
format: 1
name: Quantity war
game: quantity-war
system: all-vs-all
games: 20
seed: 1
players: [quota-keeper, steady-supplier, flooder, follower, gap-filler, quota-enforcer]
