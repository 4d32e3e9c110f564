format: 1
name: League
game: connect-four
system: league
games: 2
seed: 1
players: [starter, average-joe, empathic-joe, chaos-ai, mcts:100, mcts:1000]
