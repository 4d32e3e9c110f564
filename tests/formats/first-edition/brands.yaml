game: price-war
scenario: strong-brands
games: 2
players: [last-round.yaml, matcher, undercutter]
