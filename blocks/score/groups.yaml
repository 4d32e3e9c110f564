format: 1
order: 8
needs: [flat-board]
parameters:
  who: {choices: [me, opponent]}
  count: {choices: [groups, pieces]}
  points: {kind: number, default: 10}
exits: [next]
example: {moves: e5 a1 g5 a3, move: f5, exit: next, score: 20}
wording:
  en: |
    name = Groups
    sentence = Add { $points } for each { $count ->
       *[groups] group
        [pieces] piece in the groups
      } of { $who ->
       *[me] mine
        [opponent] my opponent’s
        [mover] the mover’s
        [waiter] the waiting player’s
      } that it touches
    help = A group is one or more of a player’s pieces that hang together. A move that touches two of your groups joins them, and one that touches two of your opponent’s keeps them apart.
    because = { $count ->
       *[groups] groups
        [pieces] the size of the groups
      } of { $who ->
       *[me] mine
        [opponent] theirs
      } that it touches
    word-count = Count
    word-groups = the groups
    word-pieces = their pieces
  de: |
    name = Gruppen
    sentence = Gib { $points } je { $count ->
       *[groups] berührter Gruppe
        [pieces] Stein in berührten Gruppen
      } { $who ->
       *[me] von mir
        [opponent] vom Gegner
        [mover] vom Ziehenden
        [waiter] vom Wartenden
      }
    help = Eine Gruppe besteht aus einem oder mehreren Steinen eines Spielers, die zusammenhängen. Berührt ein Zug zwei deiner Gruppen, verbindet er sie. Berührt er zwei gegnerische, hält er sie getrennt.
    because = { $count ->
       *[groups] berührte Gruppen
        [pieces] die Größe der berührten Gruppen
      } { $who ->
       *[me] von mir
        [opponent] vom Gegner
      }
    word-count = Zähle
    word-groups = die Gruppen
    word-pieces = ihre Steine
