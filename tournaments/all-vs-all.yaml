format: 1
name: Everyone against everyone
game: connect-four
system: all-vs-all
games: 100
opening: 2
seed: 1
players: [starter, average-joe, empathic-joe, chaos-ai, random, mcts:100]
