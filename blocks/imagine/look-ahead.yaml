format: 1
order: 7
needs: [turns]
search: true
parameters:
  plies: {kind: whole, min: 1, max: 20, default: 4}
exits: [me, opponent, nobody]
example: {moves: 3 3 4 4, move: 5, with: {plies: 3}, exit: me, score: 0}
wording:
  en: |
    name = Look ahead
    sentence = Who can force a win within { $plies } moves?
    help = Tries this move and every way to go on, up to this many moves of both players in all. Each further move takes several times the work, and too much work forfeits the game.
    because = { $exit ->
       *[me] I can force a win
        [opponent] my opponent can force a win
        [nobody] nobody can force a win
      }
    word-plies = Moves
  de: |
    name = Vorausrechnen
    sentence = Wer erzwingt in { $plies } Zügen den Sieg?
    help = Probiert diesen Zug und jede Fortsetzung, insgesamt so viele Züge beider Spieler. Jeder weitere Zug kostet ein Vielfaches an Arbeit, und zu viel Arbeit verliert die Partie.
    because = { $exit ->
       *[me] ich kann den Sieg erzwingen
        [opponent] mein Gegner kann den Sieg erzwingen
        [nobody] niemand kann den Sieg erzwingen
      }
    word-plies = Züge
