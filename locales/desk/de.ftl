day-in-words = { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
desk = Pult der Leitung
desk-cannot-play = Kann nicht spielen · { $when }
desk-empty = Die Teams erscheinen hier, sobald sie anfangen oder abgeben.
desk-handed-in = Abgegeben: { $when }
desk-likenesses = Hinweise für die Leitung
desk-likenesses-about = Teams kommen oft auf dieselbe Idee, vor allem mit denselben Lektionen. Auf den Seiten der Klasse steht davon nichts.
desk-line = Zeile { $number }
desk-mend-about = Verbessere die Zeile, oder wähle eine andere. Die Datei bleibt auch so erhalten, wie sie abgegeben wurde.
desk-mend-first = Die Datei hat einen Fehler. Verbessere ihn zuerst.
desk-name-taken = Ein anderes Team heißt schon „{ $name }“.
desk-no-lesson = Noch keine Lektion gelöst
desk-nothing-saved = Dieses Team hat noch keine Strategie gespeichert.
desk-open = In Bauen öffnen
desk-open-at-mistake = Beim Fehler öffnen
desk-stars = { $place } · { $stars ->
        [one] ein Stern
       *[other] { $stars } Sterne
    }
desk-step = Schritt { $step } von { $steps }
desk-steps-done = Letzter Schritt gelöst
left-out-by-house-rules = Die Hausregeln lassen sie nicht zu.
praise-against-winner = { $count ->
        [one] Ihr habt eine Partie gegen den Turniersieger { $name } gewonnen.
       *[other] Ihr habt { $count } Partien gegen den Turniersieger { $name } gewonnen.
    }
praise-competed = Die Strategie ist in { $games } Partien angetreten.
praise-drawn = { $count ->
        [one] Eure Strategie hat ein Unentschieden erkämpft.
       *[other] Eure Strategie hat { $count } Unentschieden erkämpft.
    }
praise-profit = Die Strategie hat im Schnitt { $profit } je Partie verdient.
praise-smallest = Klein, aber oho: Ihr habt von allen Teams die wenigsten Blöcke gebraucht und { $won ->
        [one] eine Partie
       *[other] { $won } Partien
    } gewonnen.
praise-took-part = Ihr hattet den Mut, eure eigene Idee ins Turnier zu schicken, für { $games } Partien.
praise-unbeaten = Eure Strategie hat keine ihrer { $games } Partien verloren.
praise-upset = Ihr habt das Duell gegen { $name } gewonnen, obwohl sie in der Tabelle vor euch stehen.
praise-won = { $count ->
        [one] Eure Strategie hat ganz allein eine Partie gewonnen.
       *[other] Eure Strategie hat ganz allein { $count } Partien gewonnen.
    }
take-home = Urkunden
take-home-beginning = Das sind die ersten { $shown } ihrer { $all } Blöcke.
take-home-best-game = Beste Partie
take-home-built = Ihr habt einem Computer das Spielen beigebracht!
take-home-built-business = Für den Bau einer Preisstrategie
take-home-certificate = Urkunde
take-home-certificate-business = Zertifikat
take-home-date = Datum
take-home-drawn = unentschieden
take-home-for = für
take-home-game-against = Gegen { $name }
take-home-game-drawn = Ein Unentschieden gegen { $name }
take-home-game-lost = Der längste Kampf, gegen { $name }
take-home-game-won = Ein Sieg gegen { $name }
take-home-graph = Die Strategie
take-home-link = Selbst dagegen spielen
take-home-link-about = Mit Handy oder Tablet scannen.
take-home-lost = verloren
take-home-opponents = Gegner
take-home-opponents-about = Siege · Remis · Niederlagen
take-home-nobody = Alle Teams, die gespielt haben, wurden entfernt.
take-home-own = Unsere Urkunde
take-home-parts = { $count ->
        [one] Sie nutzt außerdem eine Teilstrategie.
       *[other] Sie nutzt außerdem { $count } Teilstrategien.
    }
take-home-place = { $rank ->
        [1] Erster Platz
        [2] Zweiter Platz
       *[3] Dritter Platz
    }
take-home-profit = Gewinn je Partie
take-home-rank = Platz
take-home-rank-of = { $rank } von { $all }
take-home-shared-place = { $rank ->
        [1] Geteilter erster Platz
        [2] Geteilter zweiter Platz
       *[3] Geteilter dritter Platz
    }
take-home-signature = Unterschrift
take-home-won = gewonnen
take-home-writing = Die Urkunden entstehen …
