game-venture = Venture
game-venture-about = Found a firm, and bring it through the valley of death.
venture-how = Each quarter, all firms at once choose quality, price, advertising, capacity and loan. With no capacity you stay out of the market and pay only interest. If your cash falls below 0, you are bust. The highest profit wins.
venture-quality = Quality
venture-price = Price
venture-advertising = Advertising
venture-capacity = Capacity
venture-loan = Loan
venture-option = { $decision } { $option }
venture-usual = No block settles this, so { $rule }
venture-usual-first-quality = I start with the middle quality
venture-usual-first-price = I start at what the plainest product is worth
venture-usual-same = I keep last quarter’s choice
venture-usual-advertising = I advertise until { $percent }% of customers know me
venture-usual-capacity = I build for my expected demand of { $demand }
venture-usual-loan = I borrow what I need to keep { $quarters } × my fixed cost in cash
venture-too-long = A venture lasts at most { $most } quarters.
about-steady-grower = Grows with its demand
about-blitzscaler = Borrows all it can, and grows at once
about-bootstrapper = Never borrows, and grows late
about-discounter = Sells the plainest product cheaply
about-quality-leader = Makes the best product
about-fast-follower = Enters once the customers are there
scenario-named-gold-rush = Gold rush
scenario-named-gold-rush-about = Four firms, a large market that takes off at once, and cheap money.
scenario-named-connoisseurs = Connoisseurs
scenario-named-connoisseurs-about = Three firms, and customers who pay well for quality.
scenario-named-bargain-hunters = Bargain hunters
scenario-named-bargain-hunters-about = Five firms, and customers who look at little but the price.
scenario-named-credit-crunch = Credit crunch
scenario-named-credit-crunch-about = Four firms with little cash. Loans are dear, and demand will fall.
venture-standard-about = Two firms, and a market that starts small and takes off in its second year.
dials-capacity = Capacity
dials-advertising = Advertising
dial-credit = Credit limit
dial-credit-help = The most that a firm can owe. It borrows in tenths of this.
dial-interest = Interest a quarter, %
dial-interest-help = It is due on the whole loan, every quarter.
dial-quality-cost = Cost of quality
dial-quality-cost-help = Each quarter, quality 2 costs this much. Qualities 3, 4 and 5 cost 4, 9 and 16 times as much.
dial-most-capacity = Largest capacity
dial-most-capacity-help = The most that a firm can sell in a quarter. It builds in twentieths of this.
dial-build-cost = Cost to build a unit
dial-build-cost-help = It is paid once for each unit of capacity. Selling a unit brings half of it back.
dial-upkeep = Upkeep of a unit
dial-upkeep-help = It is due each quarter for each unit of capacity, used or not.
dial-most-advertising = Largest budget
dial-most-advertising-help = The most that a firm can spend on advertising in a quarter. It spends in tenths of this.
dial-brand-for-half = Cost to reach half
dial-brand-for-half-help = After this much advertising, half of the customers know a firm.
dial-customers-per-firm = Customers for each firm
dial-customers-per-firm-help = The grown market has so many customers a quarter, times the number of firms.
dial-take-off = Take-off in quarter
dial-take-off-help = In this quarter the market grows fastest, and has half of its full size.
dial-quality-appeal = Worth of a quality step
dial-quality-appeal-help = Customers pay this much more for each step of quality.
venture-quarter = Quarter { $quarter }
venture-quarter-of = Quarter { $quarter } of { $quarters }
venture-after = After quarter { $quarters }
venture-debt = debt
venture-demand = demand
venture-valley = valley of death
venture-entered = { $count ->
       *[other] { $count } firms entered
        [1] { $firm } entered
    }
venture-left = { $count ->
       *[other] { $count } firms left
        [1] { $firm } left
    }
venture-went-bust = { $count ->
       *[other] { $count } firms went bust
        [1] { $firm } went bust
    }
venture-if-quality = Worth { $worth }, costs { $cost } a quarter
venture-if-price = Margin of { $margin } a sale
venture-if-advertising = Known to { $share }, expected demand { $demand }
venture-if-capacity = Expected demand { $demand }, leaving { $cash } in cash
venture-if-loan = Expected cash after the quarter: { $cash }
venture-course = If all enter at once and build for their demand, each is { $loss } down by quarter { $quarter }, and ends with a profit of { $profit }.
venture-course-flat = If all enter at once and build for their demand, none is ever in the red, and each earns { $profit }. This market has no valley of death.
venture-course-bust = If all enter at once and build for their demand, they go bust in quarter { $quarter }. Firms will have to wait, or spend less.
figures-venture = fixed cost { $fixed } · cash { $cash } · credit up to { $credit }
venture-market-at = Market at { $share } of its full size
venture-at-start = Cash { $cash } · market at { $share }
venture-needs-cash = In a venture, cash cannot be unlimited. Give an amount.
