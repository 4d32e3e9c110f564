# Hardly anyone hits back, so undercutting wins.
format: 1
name: Easy prey
game: price-war
system: all-vs-all
games: 20
seed: 1
players: [undercutter, cost-plus, cost-plus, premium, matcher]
