format: 1
name: Market
game: price-war
scenario: {based-on: cost-shock, cost: 2.5, mistakes: 5, cash: 200}
system: all-vs-all
games: 4
seed: 3
players: [firm.yaml, matcher, undercutter]
