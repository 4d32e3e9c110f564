# The bundled firms. The window lists them in this order.
format: 1
name: Price war
game: price-war
system: all-vs-all
games: 20
seed: 1
players: [matcher, cost-plus, premium, undercutter, best-reply, forgiving-punisher, never-forgiving-punisher]
