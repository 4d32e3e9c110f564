format: 1
name: Friday league
game: connect-four
system: league
games: 4
opening: 2
seed: 7
forbid: [look-ahead]
max-steps: 9000
players: [team.yaml, average-joe, mcts:20, random, hand-ins/]
