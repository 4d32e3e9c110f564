## Live play: what can go wrong

live-damaged = This live market is damaged, and is left as it is: { $detail }
live-is-paused = The market is paused.
live-needs-market = Live play needs a business game. Choose one first.
live-needs-people = Nobody is there to take a seat.
live-needs-strategy = Choose at least one strategy for the empty seats.
live-news-long = The news can have { $limit } letters at most.
live-no-firm = You have no firm in this round.
live-no-option = This market has no such choice.
live-shock-empty = Change the demand, the cost or both.
live-shock-had = This market has had its shock, in round { $round }. A market can have only one.
live-shock-impossible = This game cannot have such a shock.
live-shock-overtaken = Round { $round } has begun meanwhile. Try again for the next.
live-shock-too-late = No round is left for a shock.
live-timer-stands = The timer stands still. { $cause }
live-too-late = Round { $round } had closed already, so your earlier choice counted.
live-too-many = A class keeps { $limit } live markets at most. Delete the class’s data to start another.

## For everyone

live-average-price = Average price
live-average-profit = Average profit
live-back = Go to the market
live-closed = Round { $round } is closed
live-computer = Computer
live-cost-changes = { $way ->
       *[up] Each sale costs a firm { $amount } more.
        [down] Each sale costs a firm { $amount } less.
    }
live-demand-changes = { $way ->
       *[up] Demand is up { $percent }%.
        [down] Demand is down { $percent }%.
    }
live-from-round = From round { $round }:
live-have-chosen = { $ready } of { $all } have chosen
live-joined = { $count ->
        [0] Nobody has joined yet
        [one] One has joined
       *[other] { $count } have joined
    }
live-market = Live market
live-next-in = Round { $round } opens in { $seconds } s
live-paused = Paused
live-round = Round
live-shock-happened = The market has changed

## The leader

live-about = People join from their phones and run firms by hand, round by round. Strategies fill the empty seats.
live-all-chosen = Everyone has chosen.
live-bundled = Bundled strategies
live-by-hand = By hand
live-call-off = Call it off
live-close = Close round { $round }
live-dealing = { $people ->
        [one] One person
       *[other] { $people } people
    } at { $tables ->
        [one] one table
       *[other] { $tables } tables
    } of { $firms } firms
live-deleted = { $count ->
        [one] One live market, with everyone’s choices
       *[other] { $count } live markets, with everyone’s choices
    }
live-earlier = Earlier live markets
live-end = End the market
live-end-about = { $rounds ->
        [0] No round has been closed, so nothing is kept.
        [one] The first round is kept for the debrief. An open round does not count.
       *[other] The { $rounds } closed rounds are kept for the debrief. An open round does not count.
    }
live-end-first = End early …
live-end-question = End the market now?
live-firms = Firms
live-free-seats = { $count ->
        [0] No seat is left for strategies, so a latecomer can only watch.
        [one] A strategy takes the one empty seat. A latecomer can take it over.
       *[other] Strategies take the { $count } empty seats. Latecomers can take them over.
    }
live-hand-ins = The class’s hand-ins ({ $count })
live-in-brief = { $people ->
        [one] one person
       *[other] { $people } people
    }, { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }
live-is-shown = The phones and the projector show the live market.
live-key-about = The space bar closes and opens rounds. With a timer, they follow one another by themselves.
live-leave-out = { $count ->
        [one] Give no seat to the one who is offline
       *[other] Give no seat to the { $count } who are offline
    }
live-minutes = { $count } min
live-most-at-a-table = People at a table, at most
live-offline = Offline. Their last choice holds
live-open = Open round { $round }
live-pause = Pause
live-resume = Go on
live-seconds = { $count } s
live-shock = Spring a shock
live-shock-about = It holds from round { $round } to the end. Nobody learns of it before that round opens.
live-shock-cost = Change of cost for each sale
live-shock-cost-in = Change of cost for each sale in { $unit }, such as { $example }
live-shock-money = money
live-shock-demand = Change of demand in %, such as −20
live-shock-first = Shock …
live-shock-news = A line of news
live-shock-replaces = It replaces the scenario’s own shock in round { $round }.
live-shock-secret = Only you know of it so far.
live-show-debrief = Show the debrief
live-show-debrief-of = Show the debrief of market { $number }
live-spring = Spring it
live-stand-ins = In the empty seats
live-start = Start a live market
live-tab = Live
live-table = Table
live-tables = Tables
live-timer = Close each round
live-unseated = Without a seat
live-yet-to-choose = Yet to choose

## A participant

live-banner = A live market is on.
live-banner-over = The live market is over, and your results are ready.
live-begin-with = Confirm: { $choice }
live-bust = Your firm has gone bust. You can watch how the others go on.
live-cash = Cash
live-charts = How your table has fared
live-chosen = { $choice }. You can change it until the round closes.
live-confirm = Confirm
live-counts-anyway = If the round closes first, what is set here counts.
live-firm = Firm
live-in-all = Your profit so far
live-keep = Keep: { $choice }
live-leader-sees = When a round has closed, your table and the leader see what you chose. The debrief shows it to the room.
live-name-needed = Type a name.
live-name-taken = Someone here is called “{ $name }” already. Add an initial. If that is you, ask the leader to let you back in.
live-no-seat = Every firm has its manager
live-no-seat-about = The market began before you came. You get a firm if one comes free, and in the next market. Until then, advise a neighbour.
live-outlook = Profit: { $outlook }
live-over = The market is over
live-profit = Profit
live-sales = Sales
live-slipped = By mistake, your last choice came out one step off.
live-step-out = Build strategies
live-taken-over = You have taken this firm over from the computer, with its profit so far.
live-wait = The leader opens the next one.
live-welcome = You are in, { $name }
live-welcome-about = You will run a firm. Keep this page open: it shows the first round by itself.
live-whereabouts = { $name } · firm { $firm } at table { $table }
live-your-choice = Your choice
live-your-name = Your name
live-your-name-about = Everyone will see it. A first name will do, or a made-up firm’s.
live-your-profit = Profit in round { $round }

## Afterwards

live-final-profit = Your profit
live-latecomers = These took a firm over after the start, and their figures include its earlier rounds: { $names }.
live-next-slide = Next slide
live-open-rule = Open it in Build
live-own-pages = My two pages as PDF
live-put-away = Close the debrief
live-rank = Your place in the room
live-slide-shown = Projector: { $number } of { $all }
live-strategy-of = Strategy of { $name }
live-working = The market is over. Working out the debrief …
