## The simple rule closest to a person's play

rule-always = { $defects ->
        [0] Always cooperate.
       *[1] Always defect.
    }
rule-average-rival = { $kind ->
       *[price] the rivals’ average price of the last round
        [quantity] the rivals’ average quantity of the last round
    }
rule-best-reply = whatever earns most if the others stay as they were
rule-copy = { $defects ->
        [0] Cooperate
       *[1] Defect
    } at first, and then do what the rival did last.
rule-cost-plus = Ask the cost plus { $margin }.
rule-fit = { $kind ->
       *[price] This rule gives the same price in { $same } of { $all } rounds
        [quantity] This rule gives the same quantity in { $same } of { $all } rounds
        [dilemma] This rule gives the same choice in { $same } of { $all } rounds
        [several] This rule gives the same choice in { $same } of { $all } decisions
    }
rule-fit-exactly = { $fit }.
rule-fit-nearly = { $fit }, and nearly the same in { $near } more.
rule-fit-within = { $fit }, and within { $gap } in { $near } more.
rule-fixed = { $kind ->
       *[price] Always ask { $amount }.
        [quantity] Always offer { $amount }.
    }
rule-follow = Open with { $opening }, and then { $kind ->
       *[price] ask { $target }{ $limited ->
               *[0] .
                [1] , but never less than { $limit }.
            }
        [quantity] offer { $target }{ $limited ->
               *[0] .
                [1] , but never more than { $limit }.
            }
    }
rule-greatest-rival = { $kind ->
       *[price] the dearest rival’s last price
        [quantity] the largest rival’s last quantity
    }
rule-knob = “{ $name }” at { $value } instead of { $usual }
rule-least-bad = Closest is: { $rule } { $fit }
rule-least-rival = { $kind ->
       *[price] the cheapest rival’s last price
        [quantity] the smallest rival’s last quantity
    }
rule-like = Play like { $name }: { $about }
rule-minus = { $figure } less { $gap }
rule-name = My rule
rule-none-fits = No simple rule fits this play.
rule-own-last = { $kind ->
       *[price] your own last price
        [quantity] your own last quantity
    }
rule-plus = { $figure } plus { $gap }
rule-punish = { $kind ->
       *[price] Ask { $peace }. When a rival is cheaper, ask
        [quantity] Offer { $peace }. When a rival offers more, offer
    } { $war } { $rounds ->
        [0] from then on.
        [1] for one round, and then forgive.
       *[other] for { $rounds } rounds, and then forgive.
    }
rule-retaliate = Cooperate. When the rival defects, defect { $rounds ->
        [0] from then on.
        [1] for one round, and then forgive.
       *[other] for { $rounds } rounds, and then forgive.
    }
rule-the-rival = { $kind ->
       *[price] the rival’s last price
        [quantity] the rival’s last quantity
    }
rule-too-few = To find a rule takes choices in { $least } rounds, and there { $rounds ->
        [0] were none
        [1] was only one
       *[other] were only { $rounds }
    }.
rule-turned = { $words } With { $knobs }.

## In Play

rule-open = Open the rule in Build
rule-open-of = Open the rule in Build: { $firm }
rule-title = The closest simple rule
