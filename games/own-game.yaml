# Where the designer begins when it starts from no other game.
format: 1
name: {en: My game, de: Mein Spiel}
size: 5
moves: [place]
ends:
  - win: {line: 4}
