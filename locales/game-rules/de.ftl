# Die Regeln einer Spieldatei in Worten.
rulebook-then = { $first } { $second }
rulebook-and = { $first } und { $second }
rulebook-turns = Die Spieler ziehen abwechselnd.
rulebook-board-square = Das Brett hat { $columns } Spalten und { $rows } Zeilen.
rulebook-board-rhombus = Das Brett ist eine Raute aus Sechsecken, mit { $columns } Spalten und { $rows } Zeilen.
rulebook-board-triangle = Das Brett ist ein Dreieck aus Sechsecken, mit { $size } an jeder Seite.
rulebook-board-hexagon = Das Brett ist ein Sechseck aus Sechsecken, mit { $size } an jeder Seite.
rulebook-holes = { $count ->
    [one] Es hat ein Loch bei { $holes }. Dort kann nichts stehen.
   *[other] Es hat Löcher bei { $holes }. Dort kann nichts stehen.
  }
rulebook-player = { $seat ->
    [first] Der erste Spieler
    [second] Der zweite Spieler
   *[any] Ein Spieler
  }
rulebook-start = { $player } beginnt mit { $pieces } auf { $area }.
rulebook-start-pieces = { $many ->
    [yes] { $kind ->
        [king] Königen
        [tower] Türmen
        [star] Sternen
       *[token] Steinen
      }
   *[no] einem { $kind ->
        [king] König
        [tower] Turm
        [star] Stern
       *[token] Stein
      }
  }
rulebook-start-empty = Auf { $area } steht am Anfang aber nichts.
rulebook-in-hand = Jeder Spieler hat { $count ->
    [one] einen Spielstein
   *[other] { $count } Spielsteine
  } zum Setzen{ $moving ->
    [yes] { " " }und darf erst danach ziehen.
   *[no] , mehr nicht.
  }
rulebook-a-piece = Ein { $kind ->
    [king] König
    [tower] Turm
    [star] Stern
    [token] Stein
   *[any] Spielstein
  }
rulebook-added-piece = einen { $kind ->
    [king] König
    [tower] Turm
    [star] Stern
   *[token] Stein
  }
rulebook-pieces = { $count ->
    [one] einem { $kind ->
        [king] König
        [tower] Turm
        [star] Stern
        [token] Stein
       *[any] Spielstein
      }
   *[other] { $count } { $kind ->
        [king] Königen
        [tower] Türmen
        [star] Sternen
        [token] Steinen
       *[any] Spielsteinen
      }
  }
rulebook-kinds = { $kind ->
    [king] Königen
    [tower] Türmen
    [star] Sternen
    [token] Steinen
   *[any] Spielsteinen
  }
rulebook-place = Du darfst { $piece } auf ein leeres Feld setzen.
rulebook-drop = Du darfst { $piece } in eine Spalte werfen. Er landet auf dem untersten leeren Feld.
rulebook-step = { $piece } darf ein Feld weit { $directions } ziehen{ $capture ->
    [must] , aber nur auf einen Spielstein des Gegners, den er damit schlägt.
    [may] . Zieht er auf einen Spielstein des Gegners, schlägt er ihn.
   *[never] , auf ein leeres Feld.
  }
rulebook-slide = { $piece } darf über leere Felder { $directions } gleiten{ $capture ->
    [must] , aber nur bis auf einen Spielstein des Gegners, den er damit schlägt.
    [may] . Hält er auf einem Spielstein des Gegners, schlägt er ihn.
   *[never] , so weit er will.
  }
rulebook-hop = { $piece } darf { $directions } über { $capture ->
    [must] einen Spielstein des Gegners springen und schlägt ihn damit.
    [may] jeden Spielstein springen. Gehört der dem Gegner, ist er geschlagen.
   *[never] jeden Spielstein springen. Der bleibt stehen.
  }
rulebook-hop-again = Er darf in derselben Richtung weiterspringen.
rulebook-onto = Er muss auf { $area } landen.
rulebook-take-row = Schließt dein Zug eine Reihe des Gegners zwischen zwei deiner Spielsteine ein, { $effect ->
    [flip] wird sie umgedreht und gehört dir.
   *[capture] ist sie geschlagen.
  }
rulebook-take-piece = Schließt dein Zug genau einen Spielstein des Gegners zwischen zwei eigenen ein, { $effect ->
    [flip] wird er umgedreht und gehört dir.
   *[capture] ist er geschlagen.
  }
rulebook-take-pair = Schließt dein Zug genau zwei Spielsteine des Gegners zwischen zwei eigenen ein, { $effect ->
    [flip] werden sie umgedreht und gehören dir.
   *[capture] sind sie geschlagen.
  }
rulebook-take-group = Landet dein Spielstein neben einer Gruppe des Gegners, die dann kein leeres Feld mehr berührt, { $effect ->
    [flip] wird sie umgedreht und gehört dir.
   *[capture] ist sie geschlagen.
  }
rulebook-take-neighbours = Wo dein Spielstein landet, { $effect ->
    [flip] werden die des Gegners daneben umgedreht und gehören dir.
   *[capture] sind die des Gegners daneben geschlagen.
  }
rulebook-only-along = Das gilt nur { $directions }.
rulebook-must-take-if-possible = Wenn du etwas schlagen oder umdrehen kannst, musst du es tun.
rulebook-must-take-always = Jeder Zug muss etwas schlagen oder umdrehen.
rulebook-pass-when-stuck = Wenn du nicht ziehen kannst, passt du. Kann keiner mehr ziehen, ist Schluss.
rulebook-pass-always = Du darfst immer passen. Passen beide nacheinander, oder kann keiner mehr ziehen, ist Schluss.
rulebook-ending = { $player } { $verdict ->
    [win] gewinnt
    [lose] verliert
   *[draw] erreicht ein Unentschieden
  }{ $how }.
# Jede dieser Wendungen beginnt mit ihrem Leerzeichen oder Komma.
rulebook-by-line = { " " }mit einer Reihe aus { $pieces }
rulebook-by-connection = { " " }mit einer Kette aus { $kinds } zwischen { $sides }
rulebook-by-reaching = { " " }mit { $pieces } auf { $area }
rulebook-by-captures = , sobald er { $count ->
    [one] einen Spielstein
   *[other] { $count } Spielsteine
  } geschlagen hat
rulebook-by-none-left = , wenn er keinen { $kind ->
    [king] König
    [tower] Turm
    [star] Stern
    [token] Stein
   *[any] Spielstein
  } mehr hat
rulebook-by-few-left = { " " }mit höchstens noch { $pieces }
rulebook-by-no-move = , wenn er an der Reihe ist und nicht ziehen kann
rulebook-by-most = { " " }mit den meisten { $kinds } am Schluss
rulebook-draw-level = Haben dann beide gleich viele, ist es unentschieden.
rulebook-draw-stopped = Geht es nicht weiter und hat niemand gewonnen, ist es unentschieden.
rulebook-draw-repetition = Kommt eine Stellung zum dritten Mal vor, ist es unentschieden.
rulebook-draw-longest = Nach { $count } Zügen beider Spieler zusammen ist es unentschieden.
rulebook-nowhere = keinem Feld
rulebook-row = Zeile { $number }
rulebook-column = Spalte { $letter }
rulebook-home-rows = { $count ->
    [one] der eigenen Grundlinie
   *[other] den { $count } Zeilen auf der eigenen Seite
  }
rulebook-region = { $region ->
    [far-row] der Grundlinie des Gegners
    [centre] der Mitte
    [corners] einer Ecke
    [edge] dem Rand
    [bottom] der unteren Seite
    [top] der oberen Seite
    [left] der linken Seite
    [right] der rechten Seite
    [lower-left] der Seite links unten
    [upper-left] der Seite links oben
    [lower-right] der Seite rechts unten
    [upper-right] der Seite rechts oben
   *[everywhere] dem ganzen Brett
  }
rulebook-colour = den { $colour ->
    [dark] dunklen
   *[light] hellen
  } Feldern
rulebook-region-of-colour = { $region } (nur { $colour ->
    [dark] dunkle
   *[light] helle
  } Felder)
rulebook-direction = { $word ->
    [straight] gerade
    [diagonal] schräg
    [sideways] seitwärts
    [forward-diagonal] schräg vorwärts
    [back-diagonal] schräg rückwärts
    [forward] vorwärts
    [forward-right] nach rechts vorn
    [right] nach rechts
    [back-right] nach rechts hinten
    [back] rückwärts
    [back-left] nach links hinten
    [left] nach links
    [forward-left] nach links vorn
   *[all] in jede Richtung
  }
