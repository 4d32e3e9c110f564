## „Ist es ein gutes Spiel?“

assess-ahead = Wer { $seat ->
       *[first] anfängt
        [second] nicht anfängt
    }, gewinnt öfter.
assess-choices = Züge zur Wahl: etwa { $mean } ({ $range })
assess-closer = Genauer hinsehen
assess-column-interval = 95-%-Intervall
assess-column-share = Anteil
assess-deep = Mehr Nachdenken gewinnt immer wieder.
assess-depth-open = Noch ist nicht klar, ob Nachdenken hilft.
assess-even = Beide gewinnen etwa gleich oft.
assess-fairness-open = Noch ist nicht klar, ob das Spiel fair ist.
assess-far-ahead = Wer { $seat ->
       *[first] anfängt
        [second] nicht anfängt
    }, gewinnt viel öfter.
assess-few-choices = Es gibt kaum etwas zu wählen.
assess-finish-longest = Unentschieden: Die Partie dauert zu lange.
assess-finish-repetition = Unentschieden: zum dritten Mal dieselbe Stellung.
assess-finish-stopped = Unentschieden: Kein Zug ist übrig.
assess-finish-stopped-or-passed = Unentschieden: Kein Zug ist übrig, oder beide passen.
assess-finish-won = Jemand gewinnt
assess-finishes = Wie enden die Partien?
assess-first = Erster Spieler
assess-flat = Mehr Nachdenken hilft kaum.
assess-heat = Wohin wird gezogen?
assess-heat-about = Je röter ein Feld, desto mehr Züge gingen dorthin.
assess-heat-all = Alle Züge
assess-heat-digits = Wohin wird gezogen? 9 heißt am häufigsten, ein Punkt heißt nie.
assess-heat-winners = Züge der Sieger
assess-ladder = Hilft Nachdenken?
assess-ladder-about = Die Punkte eines Spielers, der für jeden Zug mehr Partien ausprobiert als der andere. Bei 50% macht es keinen Unterschied.
assess-length = Züge je Partie: etwa { $mean } ({ $range })
assess-lengths = Wie lang ist eine Partie?
assess-levels-off = Etwas Nachdenken hilft, aber mehr bringt wenig.
assess-mostly-drawn = Die meisten Partien enden unentschieden.
assess-needs-board = { $game } ist ein Markt: Alle wählen gleichzeitig, und es zählt der Gewinn. Niemand siegt also, weil er anfängt. Was der Markt belohnt, zeigt `playgraph market`.
assess-no-ladder = Für einen Vergleich hat der Computer noch nicht genug nachgedacht.
assess-rung = { $stronger } gegen { $weaker }
assess-seats = Wer gewinnt?
assess-second = Zweiter Spieler
assess-short = Das Spiel ist sehr schnell vorbei.
assess-slightly-ahead = Es ist fast fair: Wer { $seat ->
       *[first] anfängt
        [second] nicht anfängt
    }, gewinnt etwas öfter.
assess-solved = Gelöst: { $result ->
       *[first] Wer anfängt und perfekt spielt, gewinnt immer.
        [second] Wer nicht anfängt und perfekt spielt, gewinnt immer.
        [draw] Spielen beide perfekt, endet es immer unentschieden.
    }
assess-source = Der Computer hat { $games }-mal gegen sich selbst gespielt. Für jeden Zug hat er { $simulations } Partien ausprobiert.
assess-source-random = Der Computer hat { $games }-mal zufällig gegen sich selbst gespielt. Bei guten Spielern kann es anders ausgehen.
assess-source-weak = Der Computer hat { $games }-mal gegen sich selbst gespielt. Für jeden Zug hat er nur { $simulations ->
        [one] 1 Partie
       *[other] { $simulations } Partien
    } ausprobiert. Bei guten Spielern kann es also anders ausgehen.
assess-starting = Der Computer spielt gegen sich selbst …
assess-stop = Anhalten
assess-stopped = Der Computer spielt nicht weiter.
assess-thinking-helps = Wer mehr nachdenkt, schneidet besser ab.
assess-title = Ist es ein gutes Spiel?
assess-unfinished = Manche Partien gehen immer weiter, bis sie als unentschieden gelten.
assess-unsolved = Nicht gelöst: Das Spiel hat zu viele Stellungen für diese Suche.
assess-unused = { $count ->
        [0] Jede Regel kam zum Einsatz.
        [one] Diese Regel kam in { $games } Partien nie zum Einsatz:
       *[other] Diese Regeln kamen in { $games } Partien nie zum Einsatz:
    }
assess-waiting = Sobald die Regeln funktionieren, probiert der Computer sie aus.
assess-whiskers = Der wahre Anteil liegt sehr wahrscheinlich auf dem dünnen Strich.
