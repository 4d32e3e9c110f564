game-dots-and-boxes = Käsekästchen
game-dots-and-boxes-about = Zieh Striche, schließ Kästchen und verschenk keine lange Kette.
move-in-dots-and-boxes = Strich { $name }
bad-board-size = „{ $size }“ ist keine Brettgröße. Schreib Zeilen x Spalten, von 1x1 bis 5x5.
net-needs-usual-board = Das Netz kennt nur das Brett mit 5x5 Kästchen. Nimm mcts:N.
net-damaged = Das ist kein Netz, das „learn net“ geschrieben hat ({ $detail }).
remark-closes = Er schließt { $closed ->
        [one] ein Kästchen
       *[other] zwei Kästchen
    }.
remark-run = Er schließt { $closed ->
        [one] ein Kästchen
       *[other] zwei Kästchen
    }, und du kannst { $run } hintereinander schließen.
remark-safe = Er verschenkt kein Kästchen.
remark-gives = Danach kann dein Gegner { $given ->
        [one] 1 Kästchen
       *[other] { $given } Kästchen hintereinander
    } schließen.
remark-gives-least = Er verschenkt { $given } Kästchen, und kein Strich verschenkt weniger.
remark-gives-more = Er verschenkt { $given } Kästchen, ein anderer Strich nur { $least }.
remark-leaves = Du könntest { $run } Kästchen schließen. Nach diesem Strich kann dein Gegner { $given } schließen.
remark-sacrifice = Er verschenkt { $given } Kästchen, ein anderer Strich nur { $least }: ein Opfer, das sich später lohnen soll.
remark-double-deal = Ein Doppelangebot: Er lässt die letzten { $given } Kästchen liegen, damit dein Gegner den nächsten Strich ziehen muss.
remark-greedy = Er schließt ein Kästchen, aber danach kannst du nicht mehr die letzten { $left } liegen lassen und den Zug abgeben.
piece-line = ein Strich
piece-box = ein Kästchen
piece-box-many = Kästchen
