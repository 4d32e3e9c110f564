## Die einfache Regel, die dem Spiel einer Person am nächsten kommt

rule-always = { $defects ->
        [0] Kooperiere immer.
       *[1] Verrate immer.
    }
rule-average-rival = { $kind ->
       *[price] den mittleren Preis der Rivalen aus der letzten Runde
        [quantity] die mittlere Menge der Rivalen aus der letzten Runde
    }
rule-best-reply = das, was am meisten bringt, wenn die anderen nichts ändern
rule-copy = { $defects ->
        [0] Kooperiere
       *[1] Verrate
    } zuerst, und tu dann, was der Rivale zuletzt getan hat.
rule-cost-plus = Verlange die Stückkosten plus { $margin }.
rule-fit = { $kind ->
       *[price] Diese Regel ergibt denselben Preis in { $same } von { $all } Runden
        [quantity] Diese Regel ergibt dieselbe Menge in { $same } von { $all } Runden
        [dilemma] Diese Regel ergibt dieselbe Wahl in { $same } von { $all } Runden
        [several] Diese Regel ergibt dieselbe Wahl bei { $same } von { $all } Entscheidungen
    }
rule-fit-exactly = { $fit }.
rule-fit-nearly = { $fit }, und fast dieselbe bei { $near } weiteren.
rule-fit-within = { $fit }, und in { $near } weiteren höchstens { $gap } daneben.
rule-fixed = { $kind ->
       *[price] Verlange immer { $amount }.
        [quantity] Biete immer die Menge { $amount }.
    }
rule-follow = Beginne mit { $opening } und { $kind ->
       *[price] verlange dann { $target }{ $limited ->
               *[0] .
                [1] , aber nie weniger als { $limit }.
            }
        [quantity] biete dann { $target }{ $limited ->
               *[0] .
                [1] , aber nie mehr als { $limit }.
            }
    }
rule-greatest-rival = { $kind ->
       *[price] den letzten Preis des teuersten Rivalen
        [quantity] die letzte Menge des größten Rivalen
    }
rule-knob = „{ $name }“ auf { $value } statt { $usual }
rule-least-bad = Am nächsten kommt: { $rule } { $fit }
rule-least-rival = { $kind ->
       *[price] den letzten Preis des billigsten Rivalen
        [quantity] die letzte Menge des kleinsten Rivalen
    }
rule-like = Spiele wie { $name }: { $about }
rule-minus = { $figure } minus { $gap }
rule-name = Meine Regel
rule-none-fits = Zu diesem Spiel passt keine einfache Regel.
rule-own-last = { $kind ->
       *[price] deinen letzten Preis
        [quantity] deine letzte Menge
    }
rule-plus = { $figure } plus { $gap }
rule-punish = { $kind ->
       *[price] Verlange { $peace }. Ist ein Rivale billiger, verlange
        [quantity] Biete { $peace }. Bietet ein Rivale mehr, biete
    } { $rounds ->
        [0] von da an { $war }.
        [1] eine Runde lang { $war } und verzeih dann.
       *[other] { $rounds } Runden lang { $war } und verzeih dann.
    }
rule-retaliate = Kooperiere. Verrät dich der Rivale, verrate ihn { $rounds ->
        [0] von da an immer.
        [1] eine Runde lang und verzeih dann.
       *[other] { $rounds } Runden lang und verzeih dann.
    }
rule-the-rival = { $kind ->
       *[price] den letzten Preis des Rivalen
        [quantity] die letzte Menge des Rivalen
    }
rule-too-few = Für eine Regel braucht es Entscheidungen in { $least } Runden. { $rounds ->
        [0] Hier gab es keine.
        [1] Hier war es nur eine.
       *[other] Hier waren es nur { $rounds }.
    }
rule-turned = { $words } Mit { $knobs }.

## In Play

rule-open = Regel in „Bauen“ öffnen
rule-open-of = Regel in „Bauen“ öffnen: { $firm }
rule-title = Die ähnlichste einfache Regel
