format: 1
language: null
dark: null
zoom: null
game: connect-four
solved: []
