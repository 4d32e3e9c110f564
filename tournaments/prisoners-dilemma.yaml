# The bundled strategies. The window lists them in this order.
format: 1
name: Prisoner’s dilemma
game: prisoners-dilemma
system: all-vs-all
games: 20
seed: 1
players: [tit-for-tat, always-cooperate, always-defect, alternator, grudger, tit-for-two-tats, win-stay-lose-shift]
