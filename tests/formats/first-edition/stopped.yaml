game: price-war
scenario: {rounds: 5}
games: 4
players: [coin-price.yaml, matcher]
