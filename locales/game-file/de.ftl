# Was in einer Spieldatei falsch sein kann.
rules-no-endings = Nichts sagt, wer gewinnt. Füge ein Spielende hinzu, etwa eine Reihe aus 4.
rules-hand-unused = Die Spieler haben Steine zum Setzen, aber keine Regel lässt sie einen setzen oder einwerfen.
rules-start-on-hole = Ein Spielstein beginnt auf { $cell }, aber dort ist ein Loch.
rules-start-twice = Zwei Spielsteine beginnen auf { $cell }.
rules-drop-on-hexagons = Einwerfen geht nur auf einem Brett aus Quadraten.
rules-no-directions = Dieser Zug braucht mindestens eine Richtung.
rules-line-too-long = Eine Reihe aus { $length } passt nicht auf dieses Brett. Die längste hat { $most } Felder.
rules-connect-sides = Eine Kette verbindet 2 bis { $most } Teile des Bretts, etwa die untere und die obere Seite.
rules-kind-missing = Hier ist ein { $kind ->
    [king] König
    [tower] Turm
    [star] Stern
   *[token] Stein
  } gemeint, aber am Anfang steht keiner auf dem Brett, und keine Regel setzt einen.
rules-no-pieces = Es gibt nichts zu ziehen. Stell am Anfang Spielsteine aufs Brett, oder lass die Spieler welche setzen.
rules-off-board = Das Brett hat kein Feld { $cell }. Seine Felder gehen von { $first } bis { $last }.
rules-no-such-part = „{ $part }“ gibt es auf diesem Brett nicht.
rules-empty-area = Diese Regel nennt einen Teil des Bretts, der keine Felder hat.
rules-unknown-rule = Eine Regel „{ $word }“ gibt es hier nicht.
rules-detail-unused = „{ $key }“ bedeutet bei dieser Regel nichts. Lass es weg.
rules-take-what = Sag, welche Spielsteine betroffen sind, etwa „flip: enclosed-row“.
rules-unknown-condition = Mit „{ $word }“ endet kein Spiel. Schreib no-move oder most-pieces, oder nimm Klammern wie in „win: {"{"}line: 4{"}"}“ oder „win: {"{"}connect: [bottom, top]{"}"}“.
rules-unknown-direction = „{ $word }“ ist keine Richtung. Wähle aus all, straight, diagonal, sideways, forward, back, left und right, oder verbinde zwei wie in forward-left.
rules-too-many-cells = Eine Liste darf höchstens { $limit } Felder nennen.
rules-words-too-long = „{ $key }“ darf höchstens { $limit } Zeichen haben.
rules-areas-need-brackets = Setz mehrere Bereiche in eckige Klammern, wie in „connect: [bottom, top]“.
rules-triangle-has-no-top = Ein Dreieck hat keine obere Seite. Seine Seiten sind unten, links und rechts.
