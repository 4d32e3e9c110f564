better-avoids-trap = { $better } hätte diese Falle verhindert.
better-blocks = { $better } hätte geblockt.
better-forces-win = { $better } hätte sicher zum Sieg geführt.
better-gives-fewer = { $better } hätte weniger verschenkt.
better-gives-none = { $better } hätte nichts verschenkt.
better-goes-on = Mit { $better } wäre die Partie weitergegangen.
better-is-stronger = { $better } war stärker.
better-takes = { $better } hätte ein Kästchen geschlossen.
better-wins = { $better } hätte sofort gewonnen.
mistake-gave-boxes = Kästchen verschenkt
mistake-handed-win = den Sieg verschenkt
mistake-left-boxes = Kästchen liegen gelassen
mistake-missed-trap = sicheren Sieg verpasst
story-blocked = { $name } hat { $at } gerade noch geblockt.
story-cell-above = { $name } hat { $at } gespielt und das Feld darüber zum Sieg freigegeben.
story-deeper = { $name } hat { $at } einen Fehler gemacht.
story-double-threat = { $name } hat { $at } eine Doppeldrohung aufgebaut!
story-drew = { $name } hat den letzten Zug gemacht. Unentschieden.
story-gave-boxes = { $name } hat { $boxes ->
        [one] ein Kästchen
       *[other] { $boxes } Kästchen
    } verschenkt.
story-handed-win = { $name } hat { $at } den Sieg verschenkt.
story-in = in { $named }
story-left-boxes = { $name } hätte { $boxes ->
        [one] ein Kästchen
       *[other] { $boxes } Kästchen
    } nehmen können.
story-missed-trap = { $name } hat einen Gewinnplan übersehen, der { $at } beginnt.
story-missed-win = { $name } hat einen Sieg { $at } verpasst.
story-no-block = { $name } hat nicht { $at } geblockt.
story-on = auf { $named }
story-opened-boxes = { $name } hat { $boxes ->
        [one] ein Kästchen
       *[other] { $boxes } Kästchen
    } angeboten.
story-threat = { $name } hat { $at } gespielt und droht zu gewinnen.
story-took-boxes = { $name } hat { $boxes ->
        [one] ein Kästchen
       *[other] { $boxes } Kästchen
    } genommen.
story-trapped = { $name } ist { $at } in eine Falle getappt.
story-with = mit { $named }
story-won = { $name } hat { $at } gewonnen!
story-at-move = Zug { $number }: { $what } { $better }
story-perfect-play = Aus Sicht eines perfekten Spielers: { $verdict }
