show-after-matchday = Nach Spieltag { $number } von { $all }
show-all-by-lot = Gleichstand nach { $games } Partien. Das Los fällt auf { $name }.
show-all-level = { $games ->
    [2] Beide Partien
   *[other] Alle { $games } Partien
  } zusammen: unentschieden, { $score } Punkte
show-all-profit = Mittlerer Gewinn in { $games } Partien: { $score }
show-all-won = { $games ->
    [2] Beide Partien
   *[other] Alle { $games } Partien
  } zusammen: { $score } Punkte für { $name }
show-best-guessers = Wer hat am besten getippt?
show-byes = { $count } haben in dieser Runde ein Freilos
show-close-up = Teil { $number } von { $all }
show-closest = Das knappste Duell
show-coming = Als Nächstes: { $round }
show-finish = Fertig
show-graph-next = Gleich kommt der Graph.
show-guess-about = Gebt euren Tipp ab. Ihr könnt ihn ändern, bis die Partie beginnt.
show-guess-for = Tipp: { $name }
show-guess-made = Ihr tippt auf { $name }. Schaut nach vorn!
show-guess-now = Gebt euren Tipp auf eurem Gerät ab!
show-guesses-closed = Die Tipps sind abgegeben.
show-hands-up = Hände hoch! Wer ist für wen?
show-how-plays = So spielt { $name }
show-is-secret = Die Ergebnisse bleiben geheim, bis die Vorführung sie verrät.
show-kept = Die Partien sind gespielt. Niemand sieht die Ergebnisse, bis die Vorführung sie verrät.
show-leaders = Die Spitze bisher
show-match-for = { $score } für { $name }
show-match-level = Duell endet { $score }
show-match-won = Duell gewonnen: { $score }
show-matchday = Spieltag { $number } von { $all }
show-nobody-right = Damit hat niemand gerechnet!
show-or = oder
show-podium = Die Siegerehrung
show-reveal = Ergebnisse jetzt zeigen
show-right = { $hits } von { $all } richtig
show-secret = Was ist das Geheimnis?
show-soon = Die Partien sind gespielt. Gleich beginnt die Vorführung!
show-stopped = Das Turnier wurde abgebrochen, darum gibt es keine Vorführung.
show-table-so-far = Die Tabelle bisher
show-took-lead = { $name } liegt jetzt vorn.
show-votes = { $count ->
    [one] 1 Stimme
   *[other] { $count } Stimmen
  }
show-who-is-ahead = Wer liegt vorn?
show-who-wins = Wer gewinnt diese Partie?
show-why = { $made }: warum?
