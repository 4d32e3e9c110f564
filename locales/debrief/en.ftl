debrief-all-handouts = All in one file
debrief-and = { $others } and { $last }
debrief-ask-ahead = You earned { $own }. If all had kept to the best common choice, each would have earned { $best }. Would your result hold if the others knew your rule?
debrief-ask-alike = { $subject ->
       *[prices] On average, you asked the same as your rivals: { $own }.
        [quantities] On average, you offered as much as your rivals: { $own }.
        [cooperation] You cooperated as often as your rivals: in { $own } of the rounds.
    } Who was following whom, and what would have happened if you had moved first?
debrief-ask-bust = Your firm ran out of cash. Which figure would have warned you, and how many rounds earlier?
debrief-ask-drawn-in = { $markets }, { $subject ->
       *[prices] there was a price war
        [quantities] there was a glut
        [cooperation] cooperation broke down
    }, and you did not start it. Did your answer end it, or keep it going? How could you have offered peace?
debrief-ask-entry = You began to sell in quarter { $round }. What would an earlier start have cost you, and what a later one?
debrief-ask-gap = You earned { $own }. If all had kept to the best common choice, each would have earned { $best }. What stood in the way?
debrief-ask-opened = { $markets }, you opened with { $subject ->
       *[prices] the lowest price, and rivals then came down.
        [quantities] the largest quantity, and rivals then offered more.
    } How may they have read your opening, and would another have paid better?
debrief-ask-own-market = In your own business, who are the rivals, and how soon do they see what you do? Which rule do they follow, and which one would they say you follow?
debrief-ask-peace = { $subject ->
       *[prices] You saw no price war.
        [quantities] You saw no glut.
        [cooperation] You saw no breakdown of cooperation.
    } Was that trust, fear of an answer, or had nobody anything left to gain?
debrief-ask-rivals = { $subject ->
       *[prices] On average, you asked { $own }, and your rivals { $rivals }. { $way ->
           *[lower] Did the customers that you won pay for the margin that you gave up?
            [higher] Did the wider margin pay for the customers that you lost?
        }
        [quantities] On average, you offered { $own }, and your rivals { $rivals }. { $way ->
           *[lower] Who gained from your holding back?
            [higher] What did your extra quantity do to the price of all that you sold?
        }
        [cooperation] You cooperated in { $own } of the rounds, and your rivals in { $rivals }. { $way ->
           *[lower] What did defecting cost you in the rounds that followed?
            [higher] When did your patience pay, and when was it used?
        }
    }
debrief-ask-started = { $markets }, you { $subject ->
       *[prices] cut the price first
        [quantities] raised the quantity first
        [cooperation] defected first
    }, and rivals followed. How long did your advantage last, and what answer had you expected?
debrief-bust = Bust
debrief-card-closest = Closest to “{ $rule }”
debrief-card-profit = { $count ->
        [1] Profit: { $profit }
       *[other] Average profit: { $profit }
    }
debrief-cash-about = Cash at the end of each quarter, with any loans, averaged over the firms that were not yet bust.
debrief-cash-falling = Cash had not turned by the end, when it averaged { $end }
debrief-cash-valley = Cash was lowest in quarter { $round }, at { $low }, and ended at { $end }
debrief-common = { $subject ->
       *[prices] Best common price
        [quantities] Best common quantity
        [cooperation] Best for both
    }
debrief-data = Data as CSV
debrief-data-sample = Sample of the data as CSV
debrief-entries = Entries and busts
debrief-entries-about = Shares of all firms, at the end of each quarter.
debrief-entries-headline = { $entered } of the firms entered, on average in quarter { $round }, and { $bust } went bust
debrief-entries-none = No firm entered the market
debrief-equilibrium = Equilibrium
debrief-equilibrium-of-round = One-round equilibrium
debrief-handout-for = Handout for { $name }
debrief-handouts = Handouts
debrief-handouts-about = Two pages for each, as a PDF. They show no rival’s rule.
debrief-in-own-market = In your market
debrief-in-own-markets = In { $share } of your markets
debrief-late-rounds = Rounds that fewer than a quarter of the markets reached are left out.
debrief-law = The firms here only watch one another. Agreeing on prices or quantities with a competitor is illegal in most countries.
debrief-left-out = { $count ->
        [1] One entry was left out.
       *[other] { $count } entries were left out.
    } The standings say why.
debrief-line-ends = { $name }: ends at { $value }
debrief-making = Making the file …
debrief-needs-market = These are results of { $game }. Only a business game has a debrief.
debrief-needs-results = These are no saved results. Run “playgraph tournament” with --out first, and name that folder.
debrief-nothing = No round has been played, so there is nothing to look back on.
debrief-occasion = { $game } · { $markets ->
        [1] one market
       *[other] { $markets } markets
    } of { $firms } firms
debrief-of = Debrief: { $title }
debrief-own-absent = You chose in { $chosen } of { $all } rounds. The figures are your firm’s, and count the others too.
debrief-own-averages = The lines are averages over many markets, and profits are for one market.
debrief-own-cash = Your cash
debrief-own-choices = { $subject ->
       *[prices] Your price, against the room
        [quantities] Your quantity, against the room
        [cooperation] Your cooperation, against the room
    }
debrief-own-closest = The rule closest to your play
debrief-own-handout = Our handout
debrief-own-market = The market
debrief-own-no-rule = No simple rule describes this play.
debrief-own-profits = Your profit in each round
debrief-own-rank = Your place, by profit
debrief-own-rule = Your rule
debrief-pale-bars = Grey bars are bundled strategies.
debrief-panel-chance = It began by chance
debrief-panel-change = { $subject ->
       *[prices] The market had changed
        [venture] After an entry, bust or shock
    }
debrief-panel-everyone = All at once
debrief-panel-none = { $subject ->
       *[prices] No price war
        [quantities] No glut
        [cooperation] No breakdown
    }
debrief-panel-opening = { $subject ->
       *[prices] Lowest opening price
        [quantities] Largest opening quantity
    }
debrief-panel-stand-in = The computer, standing in
debrief-prices = { $subject ->
       *[prices] Prices
        [cooperation] Cooperation
    }
debrief-prices-about = { $subject ->
       *[prices] The average over all firms in business.
        [quantities] The price that the firms’ quantities led to.
        [cooperation] The share of all firms that cooperated.
        [venture] The average over all firms that were selling.
    }
debrief-prices-headline = { $subject ->
       *[prices] The average price
        [cooperation] Cooperation
    } { $way ->
       *[level] began and ended at { $to }
        [down] fell from { $from } to { $to }
        [up] rose from { $from } to { $to }
    }
debrief-prices-place = { $headline }{ $subject ->
        [cooperation] { "" }
       *[prices] , { $place ->
           *[below] below the equilibrium
            [equilibrium] about at the equilibrium
            [low] nearer the equilibrium
            [halfway] halfway between the two lines
            [high] nearer the best common price
            [common] about at the best common price
            [above] above the best common price
        }
    }
debrief-print = Debrief as PDF
debrief-profit-at = { $name }: { $profit } of profit
debrief-profits = Profits
debrief-profits-about = Profit in one market, on average.
debrief-profits-headline = { $names } earned most: { $profit }{ $count ->
        [1] { "" }
       *[other] { " " }each
    }, against an average of { $average }
debrief-profits-level = All earned the same: { $profit }
debrief-profits-live = Profit over all rounds. A strategy that ran several firms has their average.
debrief-profits-losses = All made a loss, and { $names } the smallest: { $loss }{ $count ->
        [1] { "" }
       *[other] { " " }each
    }
debrief-profits-margins = The thin line at a bar’s end is the 95% interval.
debrief-questions = To think about
debrief-room-cash = Average cash
debrief-room-price = { $subject ->
       *[prices] Average price
        [cooperation] Cooperating
    }
debrief-round = { $subject ->
       *[prices] Round
        [venture] Quarter
    }
debrief-rule-answer = { $answer }: { $sentence }
debrief-rule-best-reply = Each round, ask the price that would earn me most if { $firms ->
        [2] the rival kept their last price.
       *[other] the rivals kept their last prices.
    }
debrief-rule-goes-on = { $count ->
        [0] … and so on, with blocks from above.
        [1] … and one more block.
       *[other] … and { $count } more blocks.
    }
debrief-rule-if = If { $exit }
debrief-rule-no = If not
debrief-rule-otherwise = Otherwise
debrief-rule-sum = { $price } in all
debrief-rule-veto = Never ask this price.
debrief-rule-yes = If so
debrief-rules = Rules
debrief-rules-about = Each card reads a graph from its start, and the best earners come first. Where one thing is decided twice, the later sentence counts.
debrief-rules-closest = For people, it is the simple rule that their play was closest to.
debrief-rules-few = A rule was found only for { $names }
debrief-rules-headline = { $count } different rules, with { $gap } of profit between the best and the worst
debrief-rules-hidden = { $count ->
        [1] One rule is left out, since its graph is secret.
       *[other] { $count } rules are left out, since their graphs are secret.
    }
debrief-rules-one = One rule describes them all
debrief-rules-people = Play like “{ $rule }” earned most: { $profit } on average
debrief-rules-secret = Not all rules may be shown
debrief-rules-too-few = { $count ->
        [1] One person is
       *[other] { $count } people are
    } left out, since they chose in fewer than { $least } rounds.
debrief-rules-too-short = Too few rounds to tell which rules people followed
debrief-rules-without = { $count ->
        [1] One is left out, since no rule describes their play.
       *[other] { $count } are left out, since no rule describes their play.
    }
debrief-sample = This comes from a random sample of { $shown } of the { $all } markets.
debrief-selling = In the market
debrief-slide-of = { $title } ({ $number } of { $all })
debrief-survival = Let the field breed
debrief-survival-about = Which rules spread if those that earn more are copied?
debrief-table = Table { $number }
debrief-term-before-shock = Amounts are those before the shock.
debrief-term-best-reply = The best reply is the price that earns most if the rivals keep theirs.
debrief-term-fighting-price = The fighting price is the low price of a price war, and moves with the cost.
debrief-term-list-margin = The list margin, { $margin }, is what it leaves over the cost.
debrief-term-list-price = The list price, { $price }, is a high price that all firms can live with.
debrief-term-points = What a rule adds are points for each price, and it asks the price with the most.
debrief-term-step = A step is { $step }.
debrief-term-this-price = A rule tries each price on offer in turn, as “this price”.
debrief-the-room = The room
debrief-thin-lines = Each thin line is one market.
debrief-tile-profit = your profit
debrief-tile-rank = your place
debrief-tile-room = average profit in the room
debrief-title = Debrief
debrief-war = { $subject ->
       *[prices] Who started the price war?
        [quantities] Who flooded the market?
        [cooperation] Who defected first?
    }
debrief-war-about = { $subject ->
       *[prices] A price war begins with a deliberate cut below all rivals, or with the lowest opening price,
        [quantities] A glut begins with a deliberate rise above all rivals, or with the largest opening quantity,
        [cooperation] Cooperation breaks down with a deliberate defection,
    } if at least half of the rivals follow within { $rounds } rounds. Slips, replies and answers to a shock do not count.
debrief-war-bars = The share of its markets in which each moved first. Rivals followed a first move in { $wars } of all markets.
debrief-war-causes = Shares of all markets.
debrief-war-first = These are the first { $shown } of { $all }.
debrief-war-in-markets = { $who }. { $subject ->
       *[prices] There was a price war
        [quantities] There was a glut
        [cooperation] Cooperation broke down
    } in { $wars } of { $all } markets
debrief-war-most = { $names } { $subject ->
       *[prices] { $how ->
           *[cut] cut first
            [opening] opened lowest
            [either] opened lowest or cut first
        }
        [quantities] { $how ->
           *[cut] raised the quantity first
            [opening] opened with the largest quantity
            [either] opened largest or raised first
        }
        [cooperation] defected first
    } most often{ $how ->
        [cut] { "" }
       *[other] , with rivals following
    }: in { $share } of { $count ->
        [1] its
       *[other] their
    } markets
debrief-war-nobody = { $subject ->
       *[prices] Prices fell,
        [quantities] Quantities rose,
        [cooperation] Cooperation broke down,
    } but no single firm chose to start it
debrief-war-none = { $subject ->
       *[prices] There was no price war: no first cut was followed
        [quantities] Nobody set off a glut: no first rise was followed
        [cooperation] No first defection was answered in kind
    }
debrief-war-opened = { $names } { $count ->
        [1] opened
       *[other] each opened
    } with { $subject ->
       *[prices] the lowest price, and rivals came down
        [quantities] the largest quantity, and rivals offered more
    }
debrief-war-openers = For { $names }, that was always { $subject ->
       *[prices] the lowest opening price, and no cut.
        [quantities] the largest opening quantity, and no rise.
    }
debrief-war-panels = Each line is a firm, and a ring marks the first move.
debrief-war-unstarted = In { $share }, it began by chance, after a change in the market, with a stand-in, or with all at once.
debrief-war-who = { $names } { $count ->
        [1] was
       *[other] were
    } first to { $subject ->
       *[prices] cut, in round
        [venture] cut, in quarter
        [quantities] offer more, in round
        [cooperation] defect, in round
    } { $round }
debrief-what-if = Rerun it in other markets
debrief-what-if-about = Do the ranks hold with other customers, rivals and horizons?
debrief-yardsticks-about = At the equilibrium, no firm gains by changing alone. { $subject ->
       *[prices] The best common price earns most if all ask it.
        [quantities] The best common price comes from the quantity that earns most if all offer it.
        [cooperation] “Best for both” earns most if both choose it.
    }
debrief-you = You
debrief-your-rivals = Your rivals
