## Machines that learn

bad-deck = “{ $word }” does not fit. A deck has five turns, set apart by /, with cards from 1 to 10.
bags-can-lose = It can still lose.
bags-hopeless = A first bag is empty: in this seat, none of the slips is safe.
bags-safe = It cannot lose any more.
bags-so-far = Games: { $games }, of which lost: { $lost }. Bags: { $bags }. Slips taken out: { $removed }.
deck-about = In each turn, the first card that fits is played. If none fits, you lose.
deck-turn = Turn { $turn }
evolution-balance = Wins less losses
evolution-decks = Decks
evolution-generations = Generation
hoyle-needs-cells = Hoyle cannot learn { $game }. It learns games in which tokens are placed on a grid.
lab-cards = Rule cards
my-deck = My deck
net-games = Games learned
net-loss = Loss
no-games-to-learn = It holds no finished game of dots and boxes on 5x5.
not-a-saved-game = This line is no saved game ({ $detail }).
other-net-here = This net is from another training. Choose another folder, or pass --overwrite.
test-knowledge = Learned so far: significant states { $states }, openings { $openings }, kinds of fork { $forks }, patterns { $patterns }.
test-passed = Seven draws in a row, after { $contests } games in all.
test-so-far = Games: { $contests }. Draws in a row: { $draws } of 7.
