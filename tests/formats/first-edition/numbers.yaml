games: 2
players: [half-point.yaml, thousands.yaml, average-joe, starter]
