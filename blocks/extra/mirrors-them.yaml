format: 1
order: 3
needs: [cells]
hidden-with: [hexagons]
exits: [yes, no]
example: {moves: 2, move: 6, exit: yes, score: 0}
script: |
  legal && board.at(board.columns + 1 - column, row) == "opponent"
wording:
  en: |
    name = Mirror image?
    sentence = Does this mirror a token of { $who ->
       *[me] my opponent’s
        [opponent] mine
        [mover] the other player’s
      }?
    help = Asks whether the other player has a token in the same place on the other side of the board.
    because = it { $exit ->
       *[yes] mirrors
        [no] does not mirror
      } a token
  de: |
    name = Spiegelbild?
    sentence = Spiegelt das einen Stein { $who ->
       *[me] des Gegners
        [opponent] von mir
        [mover] des anderen
      }?
    help = Fragt, ob der andere Spieler an derselben Stelle auf der anderen Seite des Bretts einen Stein hat.
    because = es spiegelt { $exit ->
       *[yes] einen
        [no] keinen
      } Stein
