count-markets = { $count ->
    [one] 1 market
   *[other] { $count } markets
  }
tables-all-choose = All choose at once
tables-earns-most = { $name } earns the most
tables-level = No firm is ahead alone
tables-more-markets = Everyone plays { $each } markets in place of { $wanted }, so that no seat stays empty.
tables-no-knockout = A knockout needs markets of two firms, and these have { $firms }. Use “system: all-vs-all”, or set the scenario to 2 firms.
tables-note-forfeits = { $name } forfeited { $games }, where another firm’s strategy stood in for it: { $reason }
tables-rules = The firms are dealt to markets of { $firms }. All meet about equally often, from every seat. The profit per market decides.
tables-stand-in = the stand-in for { $name }
tables-system = Markets of { $firms }
tables-too-few = Each market needs { $firms } firms, and the tournament has { $count }. Add { $missing } more, or set the scenario to fewer firms. Bundled firms can fill the seats, and one may be listed several times.
tables-all-firms = All firms
tables-choice-of = The choice of { $name }
tables-column-ahead = Earned most
tables-column-firm = Firm
tables-column-markets = Markets
tables-column-profit = Profit per market
tables-column-rival = Rival
tables-column-shared = Markets together
tables-cross-about = Each cell is the row’s profit in the markets that it shared with the column: green above the field’s median, red below it, and bold where the row earned more there than the column.
tables-field-markets = Markets each
tables-field-markets-about = How many markets each firm plays. It is raised a little if a seat would otherwise stay empty.
tables-fill-up = Fill up with bundled firms
tables-forfeited = Forfeited
tables-market-numbered = Market { $number }
tables-markets-of = The markets of { $name }
tables-markets-tab = Markets
tables-next-market = Next market
tables-place = Rank { $rank }
tables-plan = { $firms } firms, { $markets } in all, { $each } for each
tables-praise-competed = { $count ->
    [one] The strategy competed in one market.
   *[other] The strategy competed in { $count } markets.
  }
tables-praise-profit = The strategy earned { $profit } a market, on average.
tables-profits-about = “Earned most” is the share of its markets in which a firm earned more than every rival.
tables-replays = These are the first { $shown } of the { $all } markets. games.jsonl has them all.
tables-server-fills-up = With fewer than { $firms } entries, bundled firms take the empty seats.
tables-server-rehearses = With no entries, the bundled firms play each other, so that you can try the market and its debrief.
tables-sheet-ahead = earned most
tables-sheet-market = One of its best markets
tables-sheet-market-about = As firm { $seat }, it earned { $profit }.
tables-sheet-markets = markets
tables-sheet-profit = profit a market
tables-sheet-rivals = Markets together: earned more · the same · less
tables-show-market = One market of { $all }
tables-verdict-with-forfeits = { $verdict }. Forfeited, and played on by a stand-in: { $names }
tables-tick-more = Each market needs { $firms } firms. Tick { $missing } more.
