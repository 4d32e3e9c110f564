format: 1
order: 8
needs: [turns]
search: true
chance: true
parameters:
  games: {kind: whole, min: 1, max: 1000000, default: 50}
  points: {kind: number, default: 1000}
exits: [next]
example: {moves: 1 2 1 2 1 2, move: 1, exit: next, score: 1000}
wording:
  en: |
    name = Playouts
    sentence = Play { $games } random games; add up to { $points } for { $who ->
       *[me] my
        [opponent] my opponent’s
        [mover] the mover’s
      } wins
    help = Plays this move and then random moves to the end, many times. Adds the points times the share of games that the player won; a draw counts half.
    because = random games won
    word-games = Games
  de: |
    name = Zufallspartien
    sentence = Spiele { $games } Zufallspartien; gib bis { $points } für { $who ->
       *[me] meine Siege
        [opponent] gegnerische Siege
        [mover] Siege des Ziehenden
      }
    help = Spielt diesen Zug und dann zufällig bis zum Ende, viele Male. Gibt die Punkte mal den Anteil gewonnener Partien; ein Remis zählt halb.
    because = gewonnene Zufallspartien
    word-games = Partien
