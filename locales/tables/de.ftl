count-markets = { $count ->
    [one] 1 Markt
   *[other] { $count } Märkte
  }
tables-all-choose = Alle wählen gleichzeitig
tables-earns-most = { $name } verdient am meisten
tables-level = Keine Firma liegt allein vorn
tables-more-markets = Alle spielen { $each } Märkte statt { $wanted }, damit kein Platz leer bleibt.
tables-no-knockout = Ein K.-o.-System braucht Märkte mit zwei Firmen, und diese haben { $firms }. Nimm „system: all-vs-all“ oder stell das Szenario auf 2 Firmen.
tables-note-forfeits = { $name } hat { $games } kampflos verloren; dort ist die Strategie einer anderen Firma eingesprungen: { $reason }
tables-rules = Die Firmen werden auf Märkte zu je { $firms } verteilt. Alle treffen etwa gleich oft aufeinander, von jedem Platz aus. Der Gewinn pro Markt entscheidet.
tables-stand-in = die Vertretung für { $name }
tables-system = Märkte zu je { $firms }
tables-too-few = Jeder Markt braucht { $firms } Firmen, und das Turnier hat { $count }. Nimm noch { $missing } dazu oder stell das Szenario auf weniger Firmen. Mitgelieferte Firmen können die Plätze füllen, auch dieselbe mehrmals.
