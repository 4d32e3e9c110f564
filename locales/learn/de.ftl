## Machines that learn

bad-deck = „{ $word }“ passt nicht. Ein Stapel hat fünf Züge, getrennt durch /, mit Karten von 1 bis 10.
bags-can-lose = Es kann noch verlieren.
bags-hopeless = Ein erster Beutel ist leer: Auf diesem Platz ist kein Zettel sicher.
bags-safe = Es kann nicht mehr verlieren.
bags-so-far = Partien: { $games }, davon verloren: { $lost }. Beutel: { $bags }. Zettel entfernt: { $removed }.
deck-about = In jedem Zug wird die erste Karte gespielt, die passt. Passt keine, hast du verloren.
deck-turn = Zug { $turn }
evolution-balance = Siege minus Niederlagen
evolution-decks = Stapel
evolution-generations = Generation
hoyle-needs-cells = Hoyle kann { $game } nicht lernen. Es lernt Spiele, in denen Steine auf ein Raster gesetzt werden.
lab-cards = Regelkarten
my-deck = Mein Stapel
net-games = Gelernte Partien
net-loss = Fehler
no-games-to-learn = Hier steht keine beendete Partie Käsekästchen auf 5x5.
not-a-saved-game = Diese Zeile ist keine gespeicherte Partie ({ $detail }).
other-net-here = Dieses Netz stammt aus einem anderen Training. Wähl einen anderen Ordner oder nimm --overwrite.
test-knowledge = Bisher gelernt: entschiedene Stellungen { $states }, Eröffnungen { $openings }, Arten von Gabeln { $forks }, Muster { $patterns }.
test-passed = Sieben Unentschieden in Folge, nach insgesamt { $contests } Partien.
test-so-far = Partien: { $contests }. Unentschieden in Folge: { $draws } von 7.
