## A market's picture

firm-number = Firm { $number }
market-cell-cash = cash { $cash }
market-cell-head = { $title }. { $totals }
market-cell-profit = profit { $profit }
market-cell-round = Round { $number }. { $firms }
market-cell-totals = Profit so far. { $firms }
market-if-all-stay = { $profit } if the rivals stay
market-level-common = best for all
market-option = { $kind ->
       *[figure] { $decision } { $option }
        [word] { $option }
    }
market-rivals-span = rivals { $span }
market-shared-lead = Several firms have earned the most.
market-span = { $low } to { $high }
