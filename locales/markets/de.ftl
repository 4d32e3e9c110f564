choice-of-firms = { $firms ->
        [1] { $choice } bei einer Firma
       *[other] { $choice } bei { $firms } Firmen
    }
column-profit-a-round = Gewinn pro Runde
no-yardsticks = Im Spiel { $game } lassen sich Gleichgewicht und beste gemeinsame Wahl nicht berechnen. Das geht in price-war, quantity-war und prisoners-dilemma.
payoffs-all-rivals = Wahl jedes Rivalen
payoffs-some = Die Tabelle zeigt { $shown } der { $all } Möglichkeiten.
yardstick-from-round = { $name }, ab Runde { $round }
about-flooder = Bietet viel an, damit die Rivalen Platz machen
about-follower = Bietet an, was die Rivalen angeboten haben
about-gap-filler = Verdient am meisten, wenn die Rivalen bleiben
about-quota-enforcer = Hält die Quote und bestraft Verstöße
about-quota-keeper = Hält die Quote, komme, was wolle
about-steady-supplier = Bietet immer die Gleichgewichtsmenge an
landmarks-are = Der Listenpreis, von dem die mitgelieferten Firmen ausgehen, ist { $list }, der Kampfpreis { $fighting }.
scenario-named-choosing-customers = Wählerische Kundschaft
scenario-named-choosing-customers-about = Jeder kauft bei einer von zwei Firmen oder gar nicht, und die meisten gehen zur billigeren.
scenario-named-crowded-market = Gedränge im Markt
scenario-named-crowded-market-about = Sechs Firmen werben um dieselbe Kundschaft, und eine allein kann allen den Preis verderben.
scenario-named-glut = Überangebot
scenario-named-glut-about = Drei Hersteller teilen sich einen unruhigen Markt, dessen Nachfrage bald fällt.
scenario-named-three-bakeries = Drei Bäckereien
scenario-named-three-bakeries-about = Drei Bäckereien in einer Straße verkaufen Brot für 2,00 bis 4,00, und ein Laib kostet sie 1,00.
