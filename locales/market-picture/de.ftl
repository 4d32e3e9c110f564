## A market's picture

firm-number = Firma { $number }
market-cell-cash = Kasse { $cash }
market-cell-head = { $title }. { $totals }
market-cell-profit = Gewinn { $profit }
market-cell-round = Runde { $number }. { $firms }
market-cell-totals = Gewinn bisher. { $firms }
market-if-all-stay = { $profit }, wenn die Rivalen bleiben
market-level-common = am besten für alle
market-option = { $kind ->
       *[figure] { $decision } { $option }
        [word] { $option }
    }
market-rivals-span = Rivalen { $span }
market-shared-lead = Mehrere Firmen haben am meisten verdient.
market-span = { $low } bis { $high }
