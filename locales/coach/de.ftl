## The coach and its search tree

advise-needs-engine = „{ $name }“ gibt keinen Rat. Nimm mcts:N oder net:N.
contrast-guess = Mit dem empfohlenen Zug schätzt der Coach { $chances }.
contrast-longer = Der empfohlene Zug hält länger durch, und dein Gegner kann noch danebengreifen.
contrast-proven = Mit dem empfohlenen Zug { $result ->
       *[win] kannst du gewinnen.
        [draw] kannst du unentschieden spielen.
        [loss] verlierst du auch.
    }
contrast-score = Mit dem empfohlenen Zug sind es { $mine } zu { $theirs }.
counsel-all-alike = Bei bestem Spiel endet jeder Zug gleich. { $source }
counsel-by-net = Die Schätzungen stammen aus { $simulations } Stellungen, die ein trainiertes Netz bewertet hat. Ein Unentschieden zählt halb.
counsel-by-playouts = Die Schätzungen stammen aus { $simulations ->
        [one] 1 simulierten Partie
       *[other] { $simulations } simulierten Partien
    }. Ein Unentschieden zählt halb.
counsel-exact = Der Coach hat diese Stellung bis zum Ende durchgerechnet.
counsel-more-mistakes = { $count ->
        [one] Noch ein Zug ist sicher ein Fehler
       *[other] Noch { $count } Züge sind sicher Fehler
    }. { $source }
counsel-no-worse = Kein anderer Zug sieht deutlich schlechter aus. { $source }
is-to-move = { $name } ist dran
line-end = { $played }. { $result ->
       *[win] Du gewinnst.
        [draw] Unentschieden.
        [loss] Du verlierst.
    }
line-mine = Wenn du spielst: { $named }
line-start = So steht es jetzt
line-theirs = Dein Gegner: { $named }
outlook-guess = Der Coach schätzt deine Chancen auf { $chances }.
outlook-proven = Wenn beide fehlerlos spielen, { $result ->
       *[win] gewinnst du.
        [draw] endet es unentschieden.
        [loss] verlierst du.
    }
outlook-score = Wenn beide fehlerlos spielen, { $result ->
       *[win] gewinnst du mit
        [draw] endet es
        [loss] verlierst du mit
    } { $mine } zu { $theirs }.
outlook-untried = Der Coach hat diesen Zug nicht ausprobiert.
paths-all = Alle
paths-best-share = Bester Anteil
paths-fastest = Schnellster
paths-most-visited = Meistbesuchter
paths-none = So ein Ende hat die Suche nicht erreicht. Versuch es in einer späteren Stellung.
paths-one = Ein Weg, mit { $moves ->
        [one] 1 Zug
       *[other] { $moves } Zügen
    }.
paths-several = Wege: { $count }. Gezeigt, vom meistbesuchten an: { $shown }.
remark-allows-double-threat = Danach kann dein Gegner eine Doppeldrohung aufbauen.
remark-blocks = Damit blockierst du deinen Gegner, der gleich gewonnen hätte.
remark-cannot-stop = Dein Gegner kann an zwei Stellen gewinnen. Das blockiert eine, aber beide kannst du nicht verhindern.
remark-double-threat = Eine Doppeldrohung: Du kannst dann an zwei Stellen gewinnen, und dein Gegner kann nicht beide verhindern.
remark-leaves-threat = Dein Gegner droht zu gewinnen, und das hält ihn nicht auf.
remark-lets-win = Danach kann dein Gegner mit dem nächsten Zug gewinnen.
remark-loses = Damit verlierst du sofort.
remark-misses-win = Ein anderer Zug würde sofort gewinnen.
remark-threat = Damit drohst du, im nächsten Zug zu gewinnen.
remark-wins = Damit gewinnst du sofort.
stage-back-up = Zurückmelden
stage-back-up-about = Jede Stellung auf dem Weg zählt einen Besuch mehr, mit diesem Ergebnis: { $result }.
stage-expand = Erweitern
stage-expand-about = Sie fügt einen Zug hinzu, den sie noch nicht probiert hat.
stage-expand-nothing = Das Ergebnis steht hier fest, also kommt nichts hinzu.
stage-select = Auswählen
stage-select-about = Die Suche steigt hinab. Sie mag Züge, die oft gewonnen haben, und solche, die sie selten probiert hat.
stage-select-root = Die Suche beginnt bei der jetzigen Stellung. Hier ist ein Zug noch nicht probiert, also bleibt sie.
stage-simulate = Simulieren
stage-simulate-about = Von dort spielt sie { $moves ->
        [one] 1 Zufallszug
       *[other] { $moves } Zufallszüge
    } bis zum Ende. { $result }.
stage-simulate-known = Eine Zufallspartie ist nicht nötig. { $result }.
tip-avoided = Lieber nicht: { $named }
tip-recommended = Empfohlen: { $named }
tree-alike = { $count } gleiche
tree-at-random = Zufallszüge
tree-children = Gezeigte Folgezüge: { $shown } von { $count }
tree-final = Die Partie ist aus.
tree-played = { $name }: { $named }
tree-proven = Sicher: { $result }
tree-recommended = Empfohlen
tree-root = am Zug
tree-root-about = Die Stellung jetzt
tree-same-as = Gespiegelt: { $moves }
tree-score = Stand: { $score }
tree-visits = { $count ->
        [one] 1 Besuch
       *[other] { $count } Besuche
    }
tree-visits-of = Besuche: { $count } von { $all }
