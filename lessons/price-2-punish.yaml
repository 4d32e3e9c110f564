format: 1
game: price-war
palette: [set-price, was-undercut]
begin:
  start: peace
  nodes:
    peace: {block: set-price, with: {to: number, price: 6}}
goal:
  against: random
  games: 20
  like:
    start: cheated
    nodes:
      cheated: {block: was-undercut, exits: {yes: war, no: peace}}
      war: {block: set-price, with: {to: number, price: 4}}
      peace: {block: set-price, with: {to: number, price: 6}}
solution:
  start: peace
  nodes:
    peace: {block: set-price, with: {to: number, price: 6}, exits: {next: cheated}}
    cheated: {block: was-undercut, exits: {yes: war}}
    war: {block: set-price, with: {to: number, price: 4}}
wording:
  en: |
    name = Hit back
    task = Both stations earn well at 6, until the other one shaves its price. It will keep doing so as long as that costs it nothing. Ask 6. But if you were undercut last round, ask 4.
    hint-1 = Wire “Was I undercut?” to “next”.
    hint-2 = Wire a second “Set price to” to its “yes”. The last price set on the way counts.
  de: |
    name = Zurückschlagen
    task = Bei 6 verdienen beide Tankstellen gut, bis die andere ihren Preis drückt. Das wird sie tun, solange es sie nichts kostet. Verlange 6. Wurdest du aber letzte Runde unterboten, verlange 4.
    hint-1 = Verbinde „Unterboten?“ mit „weiter“.
    hint-2 = Hänge ein zweites „Preis festlegen“ an „ja“. Es gilt der letzte Preis auf dem Weg.
