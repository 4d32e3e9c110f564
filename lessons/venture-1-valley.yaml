format: 1
game: venture
palette: [set-capacity, set-loan, set-advertising, my-finances, my-sales, market-size]
begin:
  start: build
  nodes:
    build: {block: set-capacity, with: {to: expected-demand, percent: 250}}
goal:
  games: 10
  profit: 60000
  against: steady-grower
solution:
  start: build
  nodes:
    build: {block: set-capacity, with: {to: expected-demand, percent: 100}}
wording:
  en: |
    name = Cross the valley of death
    task = Your start-up builds for the big market to come, and runs out of cash before it is there. Every young firm makes losses at first. Find the pace at which yours lives to earn them back.
    hint-1 = Capacity costs cash to build, and upkeep in every quarter, whether you use it or not.
    hint-2 = Too little fails as well: a few sales cannot pay for the fixed cost and the advertising.
    hint-3 = Tap or click the block, and build about 100% of “my expected demand”.
  de: |
    name = Durch das Tal des Todes
    task = Dein Start-up baut für den großen Markt von morgen, und das Geld geht aus, bevor er da ist. Jede junge Firma macht anfangs Verlust. Finde das Tempo, bei dem deine lange genug lebt, um ihn zurückzuverdienen.
    hint-1 = Kapazität kostet Geld beim Bau und in jedem Quartal Unterhalt, ob du sie nutzt oder nicht.
    hint-2 = Zu wenig scheitert auch: Ein paar Verkäufe tragen weder Fixkosten noch Werbung.
    hint-3 = Tippe oder klicke den Block an und baue etwa 100 % der erwarteten Nachfrage.
