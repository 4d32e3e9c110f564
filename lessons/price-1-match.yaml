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
    task = Your firm always asks 5. Make it open with 6, and from then on ask what the rival asked last round.
    hint-1 = Tap or click the block. Its settings appear under “Block”.
    hint-2 = Under “To”, choose “the rival’s last price”.
  de: |
    name = Mit dem Rivalen mitziehen
    task = Deine Firma verlangt immer 5. Lass sie mit 6 beginnen und dann verlangen, was der Rivale letzte Runde verlangt hat.
    hint-1 = Tippe oder klicke den Block an. Unter „Block“ erscheinen seine Einstellungen.
    hint-2 = Wähle unter „Auf“ den Eintrag „letzter Preis des Rivalen“.
