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
tables-all-firms = Alle Firmen
tables-choice-of = Die Wahl von { $name }
tables-column-ahead = Vorn gelegen
tables-column-firm = Firma
tables-column-markets = Märkte
tables-column-profit = Gewinn pro Markt
tables-column-rival = Rivale
tables-column-shared = Gemeinsame Märkte
tables-cross-about = Jede Zelle ist der Gewinn der Zeile in den Märkten, die sie mit der Spalte geteilt hat: grün über dem Median des Feldes, rot darunter und fett, wo die Zeile dort mehr verdient hat als die Spalte.
tables-field-markets = Märkte je Firma
tables-field-markets-about = So viele Märkte spielt jede Firma. Es werden ein paar mehr, wenn sonst ein Platz leer bliebe.
tables-fill-up = Mit mitgelieferten Firmen auffüllen
tables-forfeited = Kampflos
tables-market-numbered = Markt { $number }
tables-markets-of = Die Märkte von { $name }
tables-markets-tab = Märkte
tables-next-market = Nächster Markt
tables-place = Platz { $rank }
tables-plan = { $firms } Firmen, insgesamt { $markets }, { $each } je Firma
tables-praise-competed = { $count ->
    [one] Die Strategie ist in einem Markt angetreten.
   *[other] Die Strategie ist in { $count } Märkten angetreten.
  }
tables-praise-profit = Die Strategie hat im Schnitt { $profit } je Markt verdient.
tables-profits-about = „Vorn gelegen“ ist der Anteil ihrer Märkte, in denen eine Firma mehr verdient hat als jeder Rivale.
tables-replays = Dies sind die ersten { $shown } der { $all } Märkte. In games.jsonl stehen alle.
tables-server-fills-up = Bei weniger als { $firms } Abgaben füllen mitgelieferte Firmen die freien Plätze.
tables-server-rehearses = Ohne Abgaben spielen die mitgelieferten Firmen gegeneinander. So lassen sich der Markt und seine Auswertung ausprobieren.
tables-sheet-ahead = vorn gelegen
tables-sheet-market = Einer ihrer besten Märkte
tables-sheet-market-about = Als Firma { $seat } hat sie { $profit } verdient.
tables-sheet-markets = Märkte
tables-sheet-profit = Gewinn je Markt
tables-sheet-rivals = Gemeinsame Märkte: mehr · gleich viel · weniger verdient
tables-show-market = Ein Markt von { $all }
tables-verdict-with-forfeits = { $verdict }. Kampflos verloren und von einer Vertretung zu Ende gespielt: { $names }
tables-tick-more = Jeder Markt braucht { $firms } Firmen. Hake noch { $missing } an.
