format: 1
order: 3
needs: [turns]
exits: [me, opponent, nobody]
example: {move: 1, exit: nobody, score: 0}
wording:
  en: |
    name = Who won?
    sentence = Who has won?
    help = Asks who has won on the imagined board. Use it after a mock throw-in. “Nobody” is a draw, or a game that goes on.
    because = { $exit ->
       *[me] I have won
        [opponent] my opponent has won
        [nobody] nobody has won
      }
  de: |
    name = Wer hat gewonnen?
    sentence = Wer hat gewonnen?
    help = Fragt, wer auf dem gedachten Brett gewonnen hat. Nutze ihn nach einem Probewurf. „Niemand“ heißt unentschieden oder noch nicht zu Ende.
    because = { $exit ->
       *[me] ich habe gewonnen
        [opponent] mein Gegner hat gewonnen
        [nobody] niemand hat gewonnen
      }
