format: 1
order: 20
needs: [nine-squares]
parameters:
  bag: {choices: [squares, cards]}
  points: {kind: number, default: 1}
exits: [yes, no]
example: {moves: 1 5, move: 9, exit: yes, score: 1}
wording:
  en: |
    name = In the bag?
    sentence = Does this board’s bag of { $bag-word } allow it?
    help = Looks into the bag that the strategy has learned for this board. If a slip in it allows this square, adds the points for each copy of that slip. A board that it has never met has a full bag.
    because = { $exit ->
       *[yes] a slip in the bag allows it
        [no] no slip in the bag allows it
      }
    word-bag = Bag of
    word-squares = squares
    word-cards = cards
  de: |
    name = Im Beutel?
    sentence = Erlaubt ihn der Beutel mit { $bag-word }?
    help = Schaut in den Beutel, den die Strategie für dieses Brett gelernt hat. Erlaubt ein Zettel darin dieses Feld, gibt es die Punkte für jedes Exemplar dieses Zettels. Ein nie gesehenes Brett hat einen vollen Beutel.
    because = { $exit ->
       *[yes] ein Zettel im Beutel erlaubt ihn
        [no] kein Zettel im Beutel erlaubt ihn
      }
    word-bag = Beutel mit
    word-squares = Feldern
    word-cards = Karten
