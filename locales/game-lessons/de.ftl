# Die Reihe „Ein Spiel erfinden“.
series-invent = Ein Spiel erfinden
series-about = Ändere die Regeln, sieh zu, was passiert, und hab am Ende ein gutes eigenes Spiel.
series-solved = { $solved } von { $steps } gelöst
leave-game-lesson = Lektion verlassen, Spiel behalten
game-lesson-next = Nächster Schritt
game-lesson-start-over = Neu anfangen
game-lesson-testing = Der Computer spielt dein Spiel …
game-goal-empty = Dieses Ziel verlangt nichts, was nicht schon da ist. Ergänze einen Schlüssel wie `most-draws: 10`.
game-lesson-solved-already = Das Spiel, mit dem diese Lektion beginnt, erreicht das Ziel schon.

# Die Zeilen eines Ziels.
demand-keep = { $part ->
    [start] Dieselben Steine am Anfang
    [moves] Dieselben Züge
    [takes] Dieselben Schlagregeln
    [ends] Dasselbe Spielende
   *[board] Dasselbe Brett
  }
demand-new = Neue Regeln
demand-most-draws = { $most ->
    [0] Kein Unentschieden
   *[other] Höchstens { $most } % unentschieden
  }
demand-most-wins = Keiner holt über { $most } % der Siege
demand-least-thinking = Mehr Nachdenken bringt mindestens { $least } % der Punkte
demand-least-length = Mindestens { $least } Züge pro Partie
demand-most-length = Höchstens { $most } Züge pro Partie
demand-least-choices = Mindestens { $least } Züge zur Wahl
demand-all-rules = Jede Regel kommt zum Zug
demand-no-doubts = Keine Warnung unter „Ist es ein gutes Spiel?“

# Was ein Versuch ergeben hat.
found-changed = { $part ->
    [start] Die Steine stehen nicht mehr wie am Anfang.
    [moves] Die Züge sind nicht mehr wie am Anfang.
    [takes] Die Schlagregeln sind nicht mehr wie am Anfang.
    [ends] Das Spielende ist nicht mehr wie am Anfang.
   *[board] Das Brett ist nicht mehr wie am Anfang.
  }
found-known = Das sind die Regeln von „{ $name }“.
found-draws = Unentschieden: { $drawn } von { $games } Partien ({ $share } %).
found-wins = Der { $seat ->
    [second] zweite
   *[first] erste
  } Spieler hat { $share } % der Siege geholt.
found-no-winner = Niemand hat auch nur eine Partie gewonnen.
found-thinking = Wer mehr nachdenkt, hat { $share } % der Punkte geholt.
found-too-large = Das Spiel ist zu groß, um zu sagen, ob Nachdenken hilft. Versuch ein kleineres Brett.
found-length = Eine Partie hat im Schnitt { $length } Züge gedauert.
found-choices = Im Schnitt standen { $choices } Züge zur Wahl.
found-unused = Diese Regel kam nie zum Zug: { $rule }
