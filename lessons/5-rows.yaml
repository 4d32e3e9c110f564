format: 1
game: connect-four
palette: [for-each-direction, count-tokens, change-score]
begin:
  start: around
  nodes:
    around: {block: for-each-direction}
goal:
  against: random
  games: 200
  win: 85
solution:
  start: around
  nodes:
    around: {block: for-each-direction, exits: {each: count}}
    count: {block: count-tokens, with: {who: me, direction: current}, exits: {one: single, two: pair, three: triple}}
    single: {block: change-score, with: {how: increase, value: 100}}
    pair: {block: change-score, with: {how: increase, value: 1000}}
    triple: {block: change-score, with: {how: increase, value: 10000}}
wording:
  en: |
    name = Build rows
    task = Give points to columns that touch rows of your own tokens, in any direction. Win 85 games in 100 against a player who moves at random.
    hint-1 = Wire “Count tokens” to “each”. It then runs once for every direction.
    hint-2 = Give “one”, “two” and “three” a “Change score” each. The longer the row, the more points.
  de: |
    name = Reihen bauen
    task = Gib Spalten Punkte, die in irgendeiner Richtung an eigene Reihen grenzen. Gewinne 85 von 100 Partien gegen einen Zufallsspieler.
    hint-1 = Verbinde „Steine zählen“ mit „jeweils“. Der Block läuft dann für jede Richtung einmal.
    hint-2 = Hänge an „einer“, „zwei“ und „drei“ je ein „Punkte ändern“. Je länger die Reihe, desto mehr Punkte.
