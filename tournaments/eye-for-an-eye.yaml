# Most firms keep prices high and hit back, so undercutting loses.
format: 1
name: Eye for an eye
game: price-war
system: all-vs-all
games: 20
seed: 1
players: [undercutter, best-reply, cost-plus, matcher, matcher, forgiving-punisher, forgiving-punisher, never-forgiving-punisher]
