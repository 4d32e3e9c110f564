format: 1
game: price-war:crowded-market
palette: [set-price, rival-price, market-share]
begin:
  start: price
  nodes:
    price: {block: set-price, with: {to: cheapest-rival, first: list-price}}
goal:
  games: 6
  profit: 8500
  against:
    - start: cheap
      nodes:
        cheap: {block: set-price, with: {to: my-cost, plus: 1}}
    - cost-plus
    - cost-plus
    - cost-plus
    - cost-plus
solution:
  start: price
  nodes:
    price: {block: set-price, with: {to: best-reply, first: list-price}}
wording:
  en: |
    name = Share is not profit
    opponent = a discounter and four others
    task = Six firms sell what costs them 10, and one discounter asks 11. Your firm promises to match the cheapest. It has a huge market share, and little to show for it. Trade share for profit.
    hint-1 = One discounter is not the market: the other four ask far more. At 12, your margin would double. Would your sales halve?
    hint-2 = Tap or click the block. You could stay with the cheapest rival, and add a few steps.
    hint-3 = Or, under “To”, choose “the best reply”: the price that earns most if all rivals stay as they are.
  de: |
    name = Anteil ist nicht Gewinn
    opponent = Discounter und vier andere
    task = Sechs Firmen verkaufen, was sie 10 kostet, und ein Discounter verlangt 11. Deine Firma verspricht, mit dem billigsten mitzuziehen. Ihr Marktanteil ist riesig, doch sie hat wenig davon. Tausche Anteil gegen Gewinn.
    hint-1 = Ein Discounter ist nicht der Markt: Die anderen vier verlangen viel mehr. Bei 12 wäre deine Marge doppelt so hoch. Wäre dein Absatz nur halb so groß?
    hint-2 = Tippe oder klicke den Block an. Du kannst beim billigsten Rivalen bleiben und ein paar Schritte aufschlagen.
    hint-3 = Oder wähle unter „Auf“ den Eintrag „beste Antwort“: den Preis, der am meisten bringt, wenn alle Rivalen bleiben, wo sie sind.
