format: 1
game: price-war
palette: [set-price]
begin:
  start: price
  nodes:
    price: {block: set-price, with: {to: number, price: 5}}
goal:
  against: random
  games: 20
  like:
    start: price
    nodes:
      price: {block: set-price, with: {to: rival-last, opening: 6}}
solution:
  start: price
  nodes:
    price: {block: set-price, with: {to: rival-last, opening: 6}}
wording:
  en: |
    name = Match the rival
    task = Two filling stations face each other. Yours always asks 5, whatever the other does. If you match its price, a cut wins it nothing for long. Open with 6, and from then on ask what the rival asked last round.
    hint-1 = Tap or click the block. Its settings appear under “Block”.
    hint-2 = Under “To”, choose “the rival’s last price”.
  de: |
    name = Mit dem Rivalen mitziehen
    task = Zwei Tankstellen liegen einander gegenüber. Deine verlangt immer 5, egal was die andere tut. Ziehst du mit, bringt ihr ein Nachlass nicht lange etwas. Beginne mit 6 und verlange dann, was der Rivale letzte Runde verlangt hat.
    hint-1 = Tippe oder klicke den Block an. Unter „Block“ erscheinen seine Einstellungen.
    hint-2 = Wähle unter „Auf“ den Eintrag „letzter Preis des Rivalen“.
