## The coach, on the games that are written as files

remark-connection-needs = Deiner Verbindung { $count ->
        [one] fehlt dann nur noch ein Feld
       *[other] fehlen dann noch { $count } Felder
    }.
remark-flips = Damit drehst du { $count ->
        [one] einen Stein
       *[other] { $count } Steine
    } um.
remark-forces-loss = Damit drohst du zu gewinnen, und wenn dein Gegner das blockiert, verliert er.
remark-forces-pass = Danach muss dein Gegner passen.
remark-gives-corner = Danach kann dein Gegner eine Ecke nehmen.
remark-longer-way = Damit wird der Weg deines Gegners zum Ziel länger.
remark-nearer-goal = Damit kommst du deinem Ziel näher.
remark-open-line = Damit bildest du eine { $length }er-Reihe mit zwei offenen Enden.
remark-spoils-move = Das kostet dich einen sicheren Zug: Einer, den du jetzt hast, würde danach sofort verlieren.
remark-stops-open-line = Damit nimmst du das Feld, auf dem dein Gegner eine { $length }er-Reihe mit zwei offenen Enden bekäme.
remark-takes-corner = Damit nimmst du eine Ecke, und dort wird nichts mehr umgedreht.
remark-takes-pieces = Damit schlägst du { $count ->
        [one] eine Figur
       *[other] { $count } Figuren
    }.
