format: 1
game: quantity-war:firms=3,cost=6,shock-round=8,shock-demand=-25
palette: [set-quantity, market-price, rival-quantity]
begin:
  start: offer
  nodes:
    offer: {block: set-quantity, with: {to: number, quantity: 22}}
goal:
  games: 3
  profit: 2150
  against:
    start: offer
    nodes:
      offer: {block: set-quantity, with: {to: number, quantity: 12}}
solution:
  start: offer
  nodes:
    offer: {block: set-quantity, with: {to: best-reply, first: equilibrium}}
wording:
  en: |
    name = Your output sets the price
    opponent = two other mills
    task = Three mills sell flour, and the more they offer together, the lower its price. Yours runs flat out, to fill its machines. Then demand falls, and every sack makes a loss. Offer what the market can take.
    hint-1 = One more sack lowers the price of all your other sacks too. So less can earn more.
    hint-2 = No fixed number is right both before and after demand falls. “Market price” can tell you when it has.
    hint-3 = Or, under “To”, choose “the best reply”. It works out the quantity anew in each round.
  de: |
    name = Deine Menge macht den Preis
    opponent = zwei andere Mühlen
    task = Drei Mühlen verkaufen Mehl, und je mehr sie zusammen anbieten, desto niedriger ist der Preis. Deine läuft auf Hochtouren, um die Maschinen auszulasten. Dann fällt die Nachfrage, und jeder Sack bringt Verlust. Biete an, was der Markt verträgt.
    hint-1 = Ein Sack mehr drückt auch den Preis all deiner anderen Säcke. Weniger kann also mehr einbringen.
    hint-2 = Keine feste Zahl passt vor und nach dem Einbruch. „Marktpreis“ verrät dir, wann er da ist.
    hint-3 = Oder wähle unter „Auf“ den Eintrag „beste Antwort“. Er berechnet die Menge in jeder Runde neu.
