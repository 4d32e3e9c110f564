format: 1
name: Knockout cup
game: connect-four
system: knockout
games: 2
seed: 1
players: [starter, average-joe, empathic-joe, chaos-ai, random, mcts:100, mcts:1000]
