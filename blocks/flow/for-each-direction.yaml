format: 1
order: 2
needs: [gravity]
exits: [each, done]
passes: [each]
example: {move: 4, exit: done, score: 0}
wording:
  en: |
    name = For each direction
    sentence = For each direction
    help = Runs the blocks at “each” seven times: west, east, south, south-west, south-east, north-west and north-east. Then it goes on at “done”. The points add up.
  de: |
    name = Für jede Richtung
    sentence = Für jede Richtung
    help = Führt die Blöcke an „jeweils“ siebenmal aus: Westen, Osten, Süden, Südwesten, Südosten, Nordwesten und Nordosten. Danach geht es bei „fertig“ weiter. Die Punkte sammeln sich.
