format: 1
order: 4
needs: [gravity]
exits: [yes, no]
example: {moves: 1 1 2 2 7 3 7 3, move: 4, exit: yes, score: 0}
graph:
  start: imagine
  nodes:
    imagine: {block: mock-throw-in, exits: {next: they-win}}
    they-win: {block: would-win, with: {who: me}, exits: {yes: answer}}
    answer: {block: change-score, with: {how: set, value: 1}}
wording:
  en: |
    name = Gives the cell above?
    sentence = Does this let { $who ->
       *[me] my opponent
        [opponent] me
        [mover] the other player
      } win on top?
    help = Asks whether the other player could win by playing right on top of this move. Such a move is nearly always a mistake.
    because = { $who ->
       *[me] my opponent
        [opponent] I
      } { $exit ->
       *[yes] could
        [no] could not
      } win on top
  de: |
    name = Schenkt das Feld?
    sentence = Kann { $who ->
       *[me] mein Gegner
        [opponent] ich
        [mover] der andere
      } danach obendrauf gewinnen?
    help = Fragt, ob der andere Spieler gewinnen könnte, indem er direkt auf diesen Zug spielt. So ein Zug ist fast immer ein Fehler.
    because = { $who ->
       *[me] mein Gegner
        [opponent] ich
      } könnte obendrauf { $exit ->
       *[yes] gewinnen
        [no] nicht gewinnen
      }
