choice-of-firms = { $firms ->
        [1] { $choice } for one firm
       *[other] { $choice } for { $firms } firms
    }
column-profit-a-round = Profit a round
no-yardsticks = The game { $game } has no equilibrium or best common choice to work out. Try price-war, quantity-war or prisoners-dilemma.
payoffs-all-rivals = Each rival’s choice
payoffs-some = The table shows { $shown } of the { $all } choices.
yardstick-from-round = { $name }, from round { $round }
about-flooder = Offers a lot, so that the rivals make room
about-follower = Offers what the rivals offered
about-gap-filler = Earns most if the rivals stay
about-quota-enforcer = Keeps the quota, and punishes cheats
about-quota-keeper = Keeps the quota, whatever happens
about-steady-supplier = Always offers the equilibrium quantity
landmarks-are = The list price, from which the bundled firms start, is { $list }, and the fighting price { $fighting }.
scenario-named-choosing-customers = Choosing customers
scenario-named-choosing-customers-about = Each customer buys from one of two firms, or not at all, and most go to the cheaper.
scenario-named-crowded-market = Crowded market
scenario-named-crowded-market-about = Six firms court the same customers, and one cheat can spoil the price for all.
scenario-named-glut = Glut
scenario-named-glut-about = Three producers share a restless market, whose demand is about to fall.
scenario-named-three-bakeries = Three bakeries
scenario-named-three-bakeries-about = Three bakeries in one street sell bread for 2.00 to 4.00, and a loaf costs them 1.00.
