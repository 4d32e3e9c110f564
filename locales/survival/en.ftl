## What survives?

survival = What survives?
survival-about = The height of an area is that strategy’s share of all firms. All begin equally common. In each generation, every strategy meets { $firms ->
        [2] a rival
       *[other] tables of rivals
    } drawn by these shares, its own kind among them. Those that earn more than the others grow, and those that earn less shrink, also when all make losses. A strategy dies out at a hundredth of its first share. No new ones arrive.
survival-and-more = { $list } and { $more } more
survival-booms = { $name } rises to { $peak } in generation { $generation }, and then { $end }.
survival-death = { $name } in generation { $generation }
survival-die-out = { $count ->
        [one] One of { $all } dies out
       *[other] { $count } of { $all } die out
    }: { $list }.
survival-died-out = Gone in generation
survival-first-profit = Profit at first
survival-generation = Generation
survival-last-share = Share at the end
survival-needs-business = { $game } has no firms that could breed by their profit. This works for the business games.
survival-no-change = All earn alike in this field, so none becomes more common.
survival-others = { $count } more
survival-peak = Highest share
survival-preys = { $name } thrives only while there is prey, above all { $prey }. It rises to { $peak } in generation { $generation }, and then { $end }.
survival-running = The field breeds …
survival-shared = No strategy takes over. After { $generations } generations, these share the market: { $list }.
survival-takes-over = { $name } takes over: from generation { $generation } on, it runs at least { $share } of all firms.
survival-then-dies = dies out in generation { $generation }
survival-then-falls = falls to { $share }
survival-unsettled = After { $generations } generations, some shares are still changing.
rerun-forfeits = { $name } forfeited games here, and each counts as the worst possible. So these figures do not show what its rule is worth: { $reason }
rerun-forfeits-at-tables = { $name } forfeited markets here, where another firm’s strategy stood in for it. So these figures do not show what its rule is worth: { $reason }
