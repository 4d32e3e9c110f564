format: 1
game: price-war:three-bakeries,lowest-price=1,rounds=30
palette: [set-price, this-price, margin, veto]
begin:
  start: undercut
  nodes:
    undercut: {block: set-price, with: {to: cheapest-rival, plus: -1, unit: steps, first: list-price}}
goal:
  games: 3
  profit: 6400
  against:
    start: undercut
    nodes:
      undercut: {block: set-price, with: {to: cheapest-rival, plus: -1, unit: steps, first: list-price}}
solution:
  start: undercut
  nodes:
    undercut:
      block: set-price
      with: {to: cheapest-rival, plus: -1, unit: steps, first: list-price}
      exits: {next: floor}
    floor: {block: this-price, with: {is: at-least, than: fighting-price}, exits: {no: never}}
    never: {block: veto}
wording:
  en: |
    name = Know when to stop
    opponent = the cafés next door
    task = Three cafés share a square, and each keeps going 10 cents below the cheapest, until a cup sells for the 1.00 that it costs. Some guests would stay with you at a higher price. Give your café a floor.
    hint-1 = A sale with no margin earns nothing, however many there are. Rule the low prices out.
    hint-2 = Wire “This price” to “next”. It asks whether a price is at least “the fighting price”, which is 2.50 here.
    hint-3 = Wire a “Veto” to its “no”. Your café then takes the nearest price that is left.
  de: |
    name = Wissen, wann Schluss ist
    opponent = die Cafés nebenan
    task = Drei Cafés teilen sich einen Platz, und jedes geht immer wieder 10 Cent unter das billigste, bis die Tasse nur noch die 1,00 bringt, die sie kostet. Manche Gäste blieben dir auch bei einem höheren Preis. Gib deinem Café eine Untergrenze.
    hint-1 = Ein Verkauf ohne Marge bringt nichts, egal wie oft. Schließe die niedrigen Preise aus.
    hint-2 = Verbinde „Dieser Preis“ mit „weiter“. Der Block fragt, ob ein Preis mindestens der „Kampfpreis“ ist, hier 2,50.
    hint-3 = Hänge „Verbieten“ an „nein“. Dein Café nimmt dann den nächsten Preis, der übrig bleibt.
