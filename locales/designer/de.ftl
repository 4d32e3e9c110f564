# Die Spielewerkstatt.
screen-invent = Erfinden
design-invent = Spiel erfinden
design-my-game = Mein Spiel
design-my-copy = Mein { $name }
design-name = Name des Spiels
design-about = Worum geht es?
design-games = Spiele
design-build = Strategie bauen
design-play = Damit spielen
design-tab-board = Brett
design-tab-rules = Regeln
design-tab-words = In Worten
design-panel = Dein Spiel
design-assessment = Ist es gut?
design-larger-board = Größeres Brett
design-smaller-board = „Ist es ein gutes Spiel?“ zeigen
design-try = Ausprobieren
design-done = Fertig

# Anfangen, öffnen und speichern.
design-start-from = Mit einem Spiel anfangen
design-blank = Ein leeres Brett
design-your-games = Deine Spiele
design-open = „{ $name }“ öffnen
design-copy = „{ $name }“ kopieren
design-saved = Gespeichert
design-not-saved = Nicht gespeichert: { $cause }
design-mend-first = Speichern geht, sobald man mit den Regeln spielen kann.
design-discard = Nicht speichern
design-unplayable-changes = Mit den letzten Änderungen an „{ $name }“ kann man noch nicht spielen. Darum sind sie nicht gespeichert.
design-replace-title = { $file } ersetzen?
design-hand-written = Diese Datei wurde von Hand geschrieben. Beim Ersetzen gehen ihre Kommentare und ihre Form verloren.
design-changed-on-disk = Jemand hat diese Datei geändert, seit du sie geöffnet hast. Beim Ersetzen geht das verloren.
design-replace = Ersetzen
design-save-copy = Kopie speichern
design-copied = { $file } bleibt, wie es ist. Deine Änderungen sind als „{ $name }“ gespeichert.
design-recovered = Dein nicht gespeichertes Spiel „{ $name }“ wartet unter „Erfinden“.

# Das Brett.
design-shape = Form
design-shape-name = { $shape ->
    [rhombus] Raute
    [triangle] Dreieck
    [hexagon] Sechseck
   *[square] Viereck
  }
design-side = Felder an einer Seite
design-columns = Spalten
design-rows = Zeilen
design-fewer = Weniger: { $what }
design-more = Mehr: { $what }
design-start = Spielsteine am Anfang
design-pattern = { $pattern ->
    [one-row] Je eine Zeile
    [two-rows] Je zwei Zeilen
    [chequered] Kariert
    [centre] Vier in der Mitte
   *[empty] Keine
  }
design-paint-hint = Wähle einen Pinsel und tippe aufs Brett.
design-brush = { $brush ->
    [first] Spieler 1
    [second] Spieler 2
    [hole] Loch
   *[empty] Radierer
  }
design-kind = { $kind ->
    [king] König
    [tower] Turm
    [star] Stern
   *[token] Stein
  }
design-mirror = Dasselbe auf der anderen Seite
design-board = Das Brett
design-paint-cell = { $cell } bemalen
design-mark-cell = { $cell } markieren
design-cell = { $cell }: { $content }
design-cell-empty = leer
design-cell-piece = { $kind }, { $player }
design-cell-marked = { $cell }, markiert
design-mark-hint = Tippe die Felder an, die du meinst.
design-mark-turned = Der zweite Spieler hat dasselbe von der anderen Seite.

# Ausprobieren.
design-opponent = { $opponent ->
    [easy] Leicht
    [hard] Schwer
    [friend] Zu zweit
   *[watch] Zuschauen
  }
design-unplayable = So kann man noch nicht spielen.
design-show-fault = Zeig es mir

# Die Listen der Regeln.
design-list = { $list ->
    [moves] Wenn du dran bist
    [takes] Nach einem Zug
   *[ends] Wer gewinnt
  }
design-add = { $list ->
    [moves] Neuer Zug
    [takes] Neue Schlagregel
   *[ends] Neues Spielende
  }
design-order = { $list ->
    [moves] Erlauben zwei denselben Zug, gilt die obere Regel.
    [takes] Sie gelten der Reihe nach, von oben nach unten.
   *[ends] Treffen zwei zugleich zu, gilt die obere Regel.
  }
design-no-takings = Es passiert nichts weiter.
design-other-rules = Weitere Regeln
design-rule-name = { $key ->
    [moves] Zug { $number }
    [takes] Schlagregel { $number }
    [ends] Spielende { $number }
    [in-hand] Vorrat
    [must-take] Schlagzwang
    [pass] Passen
   *[longest] längste Partie
  }
design-blank-name = { $words } ({ $rule })
design-remove = { $rule } entfernen
design-move-up = { $rule } nach oben
design-add-side = Noch eine Seite
design-remove-side = Diese Seite weglassen
design-or-paint = Oder tippe Felder auf dem Brett an.
design-compass = Richtungen
design-arrow = Pfeil { $direction }: { $lit ->
    [0] aus
   *[other] an
  }
design-idea = { $idea ->
    [place] Setzen
    [drop] Einwerfen
    [step] Ziehen
    [slide] Gleiten
    [hop] Springen
    [enclosed-row] Reihe einschließen
    [enclosed-piece] Einen einschließen
    [enclosed-pair] Paar einschließen
    [surrounded-group] Gruppe umzingeln
    [neighbours] Berühren
    [line] Eine Reihe
    [connect] Eine Verbindung
    [reach] Ein Wettlauf
    [captured] Beute
    [pieces-left] Zu wenige übrig
    [no-move] Kein Zug mehr
   *[most-pieces] Die meisten Steine
  }
design-idea-about = { $idea ->
    [place] Ein neuer Stein kommt auf ein leeres Feld.
    [drop] Ein neuer Stein fällt durch eine Spalte.
    [step] Ein Stein zieht aufs nächste Feld.
    [slide] Ein Stein zieht, so weit der Weg frei ist.
    [hop] Ein Stein springt über einen anderen.
    [enclosed-row] Beliebig viele fremde zwischen zwei eigenen.
    [enclosed-piece] Genau ein fremder zwischen zwei eigenen.
    [enclosed-pair] Genau zwei fremde zwischen zwei eigenen.
    [surrounded-group] Lass fremden Steinen kein freies Nachbarfeld.
    [neighbours] Nimm die Steine, neben denen du landest.
    [line] Bring einige Steine in eine Reihe.
    [connect] Verbinde Seiten des Bretts mit einer Kette.
    [reach] Erreiche zuerst ein Ziel.
    [captured] Schlage genug fremde Steine.
    [pieces-left] Schluss ist, wenn einem die Steine ausgehen.
    [no-move] Schluss ist, wenn einer festsitzt.
   *[most-pieces] Am Schluss wird gezählt.
  }

# Die Sätze. Aus jedem Argument wird ein Knopf, also darf ihm kein Satzzeichen folgen.
design-and = und
design-chain-to = zu
design-place = Du darfst { $piece } auf { $area } { $idea }
design-drop = Du darfst { $piece } { $idea } und er landet auf { $area }
design-step = { $piece } darf { $directions } { $idea } und auf { $area } landen. Er { $capture }
design-hop = { $piece } darf { $again } { $directions } { $idea } und auf { $area } landen. Er { $capture }
design-take = Dein Zug { $effect } { $idea } { $directions }
design-line = { $player } { $verdict } { $idea } aus { $count } { $piece } { $directions }
design-connect = { $player } { $verdict } { $idea } aus { $piece } { $directions } von { $area }
design-reach = { $player } { $verdict } { $idea } mit { $count } { $piece } auf { $area }
design-captured = { $player } { $verdict } { $idea } von mindestens { $count }
design-pieces-left = { $player } { $verdict } { $idea } mit höchstens noch { $count } { $piece }
design-no-move = { $player } { $verdict } { $idea }
design-most-pieces = { $player } { $verdict } { $idea } { $piece } am Schluss
design-forcing = Du { $forcing }
design-passing = Passen darfst du { $passing }
design-in-hand = Jeder setzt { $count } Steine
design-longest = Unentschieden ist nach { $count } Zügen

# Was in ihren Lücken steht.
design-idea-words = { $idea ->
    [place] ablegen
    [drop] einwerfen
    [step] ein Feld ziehen
    [slide] gleiten
    [hop] springen
    [enclosed-row] eine eingeschlossene Reihe
    [enclosed-piece] einen eingeschlossenen Stein
    [enclosed-pair] ein eingeschlossenes Paar
    [surrounded-group] eine umzingelte Gruppe
    [neighbours] die Nachbarn
    [line] mit einer Reihe
    [connect] mit einer Kette
    [reach] durch Ankommen
    [captured] durch Schlagen
    [pieces-left] durch Verluste
    [no-move] ohne möglichen Zug
   *[most-pieces] mit den meisten
  }
design-added = einen { $kind ->
    [king] König
    [tower] Turm
    [star] Stern
   *[token] Stein
  }
design-mover = { $kind ->
    [token] Ein Stein
    [king] Ein König
    [tower] Ein Turm
    [star] Ein Stern
   *[any] Jeder Spielstein
  }
design-counted = { $single ->
    [yes] { $kind ->
        [token] Stein
        [king] König
        [tower] Turm
        [star] Stern
       *[any] Spielstein
      }
   *[no] { $kind ->
        [token] Steinen
        [king] Königen
        [tower] Türmen
        [star] Sternen
       *[any] Spielsteinen
      }
  }
design-some-directions = in die gewählten Richtungen
design-capture = { $capture ->
    [may] darf schlagen
    [must] muss schlagen
   *[never] schlägt nie
  }
design-again = { $again ->
    [yes] mehrmals
   *[no] einmal
  }
design-any-cell = jedem Feld
design-marked-cells = den markierten Feldern
design-effect = { $effect ->
    [flip] wendet
   *[capture] schlägt
  }
design-player = { $seat ->
    [1] Der erste Spieler
    [2] Der zweite Spieler
   *[0] Ein Spieler
  }
design-verdict = { $verdict ->
    [lose] verliert
    [draw] spielt unentschieden
   *[win] gewinnt
  }
design-no-limit = beliebig viele
design-forcing-words = { $forcing ->
    [if-possible] musst schlagen, wenn es geht
    [always] musst immer schlagen oder wenden
   *[never] wählst deinen Zug frei
  }
design-passing-words = { $passing ->
    [when-stuck] wenn du nicht ziehen kannst
    [always] jederzeit
   *[never] nie
  }
