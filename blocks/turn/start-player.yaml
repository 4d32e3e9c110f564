format: 1
order: 2
hidden-with: [market]
exits: [yes, no]
example: {moves: 4 4, move: 1, exit: yes, score: 0}
wording:
  en: |
    name = Did I start?
    sentence = Did { $who ->
       *[me] I
        [opponent] my opponent
        [mover] the player to move
      } start the game?
    help = Asks whether the player to move made the game’s first move, or is about to.
    because = { $who ->
       *[me] I
        [opponent] my opponent
      } { $exit ->
       *[yes] started
        [no] did not start
      }
  de: |
    name = Habe ich begonnen?
    sentence = { $who ->
       *[me] Habe ich
        [opponent] Hat mein Gegner
        [mover] Hat der Ziehende
      } begonnen?
    help = Fragt, ob der Spieler am Zug den ersten Zug der Partie gemacht hat oder gerade macht.
    because = { $who ->
       *[me] ich habe
        [opponent] mein Gegner hat
      } { $exit ->
       *[yes] begonnen
        [no] nicht begonnen
      }
