## Measuring a strategy in a market

compare-at-tables = Both sat at the same tables of { $firms } firms, in every seat equally often. Bundled strategies had the other seats.
goal-needs-market = { $game } has no firms, so a goal cannot ask for “profit” or “survive”.
goal-profit = Earn { $needed } a game, on average over { $games } games.
goal-survive = Stay in business in { $needed } of { $games } games.
goal-too-many-rivals = This game has room for { $most ->
        [one] one rival
       *[other] { $most } rivals
    }.
lesson-profit = You earned { $earned } a game, in { $games } games against { $name }. The goal is { $needed }.
lesson-survived = You stayed in business in { $reached } of { $games } games against { $name }. The goal is { $needed }.
poorest-game = In this game your strategy ran { $firm }, and earned { $profit }.
poorest-game-show = Show me my poorest game against { $name }
strength-at-tables = Each bar is your profit at tables of { $firms } firms where that rival sits. The other seats are dealt among all of them.

## Would it still win?

case-firms = { $firms } firms
case-gentle-tables = Gentle tables
case-more-cost = A fifth more cost
case-more-demand = A fifth more demand
case-slump = A slump halfway
case-tough-tables = Tough tables
what-if-about-tables = Each circle is a rank by profit, and the band behind it its 95% interval. The first row is the tournament itself. In the other markets, everyone has each seat { $times } times. Only the named setting changes. A whole scenario is played with the tournament’s number of firms. Tough tables are the half of a firm’s markets whose rivals leave the others least, and gentle tables the other half.
