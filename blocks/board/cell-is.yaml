format: 1
order: 7
needs: [flat-board]
parameters:
  place: {choices: [corner, edge, beside-corner]}
exits: [yes, no]
example: {move: b1, with: {place: beside-corner}, exit: yes, score: 0}
wording:
  en: |
    name = Corner or edge?
    sentence = Does it land { $place-word }?
    help = Asks where this move lands. The corners belong to the edge too. A cell next to an empty corner often lets the other player take that corner.
    because = it { $exit ->
       *[yes] lands
        [no] does not land
      } { $place-word }
    word-place = Where
    word-corner = in a corner
    word-edge = on the edge
    word-beside-corner = next to an empty corner
  de: |
    name = Ecke oder Rand?
    sentence = Landet er { $place-word }?
    help = Fragt, wo dieser Zug landet. Die Ecken gehören auch zum Rand. Ein Feld neben einer leeren Ecke schenkt dem anderen oft diese Ecke.
    because = er { $exit ->
       *[yes] landet
        [no] landet nicht
      } { $place-word }
    word-place = Wo
    word-corner = in einer Ecke
    word-edge = am Rand
    word-beside-corner = neben einer leeren Ecke
