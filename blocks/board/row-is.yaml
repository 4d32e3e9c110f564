format: 1
order: 6
needs: [gravity]
parameters:
  row: {choices: [odd, even]}
exits: [yes, no]
example: {moves: 4, move: 4, with: {row: even}, exit: yes, score: 0}
wording:
  en: |
    name = Odd or even row?
    sentence = Does it land in an { $row-word } row?
    help = Rows count from 1 at the bottom. Late in the game, the player who started tends to get the odd rows and the other player the even ones.
    because = it { $exit ->
       *[yes] lands
        [no] does not land
      } in an { $row-word } row
    word-row = Row
    word-odd = odd
    word-even = even
  de: |
    name = Gerade Reihe?
    sentence = Landet er in einer { $row-word }n Reihe?
    help = Die Reihen zählen von unten ab 1. Am Ende der Partie bekommt meist, wer begonnen hat, die ungeraden Reihen und der andere die geraden.
    because = er landet { $exit ->
       *[yes] in
        [no] nicht in
      } einer { $row-word }n Reihe
    word-row = Reihe
    word-odd = ungerade
    word-even = gerade
