format: 1
order: 6
needs: [turns, deciding-moves]
hidden-with: [boxes]
exits: [yes, no]
example: {moves: 3 3 4 4, move: 5, exit: yes, score: 0}
graph:
  start: threats
  nodes:
    threats: {block: count-threats, exits: {two: answer, three: answer}}
    answer: {block: change-score, with: {how: set, value: 1}}
wording:
  en: |
    name = Double threat?
    sentence = Does this give { $who ->
       *[me] me
        [opponent] my opponent
        [mover] the mover
      } two ways to win?
    help = Asks whether this move makes two threats at once. The other player can block only one of them.
    because = it makes { $exit ->
       *[yes] a
        [no] no
      } double threat
  de: |
    name = Zwickmühle?
    sentence = Gibt das { $who ->
       *[me] mir
        [opponent] meinem Gegner
        [mover] dem Ziehenden
      } zwei Wege zum Sieg?
    help = Fragt, ob dieser Zug zwei Drohungen auf einmal schafft. Der andere Spieler kann nur eine davon blockieren.
    because = es baut { $exit ->
       *[yes] eine
        [no] keine
      } Zwickmühle
