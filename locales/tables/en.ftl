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
