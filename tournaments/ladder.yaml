# The bundled opponents, from the weakest to the strongest. The window lists them in this order.
format: 1
name: Ladder
game: connect-four
system: all-vs-all
games: 400
opening: 2
seed: 1
players: [starter, average-joe, empathic-joe, watchdog, chaos-ai, fox, owl, dragon, champion]
