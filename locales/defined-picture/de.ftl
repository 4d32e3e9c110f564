## The board of a game file

cell-hole = Loch
comment-must-pass = { $side } hat keinen Zug und muss passen.
count-captured = { $count } geschlagen
count-in-hand = { $count } im Vorrat
move-from-to = Von { $from } nach { $to }
move-pass = Passen
move-to-cell = Feld { $name }
move-to-column = Spalte { $name }
side-red = Rot
side-yellow = Gelb

## Why a game is over

ended-captured = { $side } hat { $count ->
        [one] einen Stein
       *[other] { $count } Steine
    } geschlagen.
ended-connection = { $side } hat die Verbindung geschafft.
ended-full = Das Brett ist voll.
ended-kind-gone = { $side } hat keinen { $kind ->
        [king] König
        [tower] Turm
        [star] Stern
       *[token] Stein
    } mehr.
ended-level = Beide haben gleich viele Steine.
ended-line = { $side } hat { $count } in einer Reihe.
ended-longest = Die Partie hat ihre Grenze von { $count } Zügen erreicht.
ended-most = { $side } hat mehr Steine: { $count } zu { $other }.
ended-no-move = { $side } kann nicht ziehen.
ended-pieces-left = { $side } hat { $count ->
        [0] keine Steine mehr
        [one] nur noch einen Stein
       *[other] nur noch { $count } Steine
    }.
ended-reach = { $side } hat die markierten Felder erreicht.
ended-stuck = Niemand kann mehr ziehen.
ended-stuck-or-passed = Niemand kann oder will mehr ziehen.

## A game file's tutorial

chapter-flips = Umdrehen
puzzle-avoid-loss = Verliere nicht sofort
tutorial-after-move = Das Brett nach diesem Zug.
tutorial-first-moves = { $rule } Hier hat der erste gezogen, und der zweite antwortet.
tutorial-from-file = Die Worte stammen aus den Spielregeln, die Bilder aus { $games } Zufallspartien.
tutorial-further-rules = Außerdem gilt: { $rules }
tutorial-in-words = Die Regeln in Worten
tutorial-legend-flips = Ein Stein, auf dem ein kleiner liegt, wechselt die Seite.
tutorial-see-pictures = In Bildern ansehen
tutorial-who-starts = Gelb ist der erste Spieler.
