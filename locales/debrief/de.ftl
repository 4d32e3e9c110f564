debrief-all-handouts = Alle in einer Datei
debrief-and = { $others } und { $last }
debrief-ask-ahead = Du hast { $own } verdient. Wären alle bei der besten gemeinsamen Wahl geblieben, hätte jede Firma { $best } verdient. Hielte dein Ergebnis, wenn die anderen deine Regel kennen würden?
debrief-ask-alike = { $subject ->
       *[prices] Im Schnitt hast du so viel verlangt wie deine Rivalen: { $own }.
        [quantities] Im Schnitt hast du so viel angeboten wie deine Rivalen: { $own }.
        [cooperation] Du hast so oft kooperiert wie deine Rivalen: in { $own } der Runden.
    } Wer ist wem gefolgt, und was wäre geschehen, wenn du dich zuerst bewegt hättest?
debrief-ask-bust = Deiner Firma ist das Geld ausgegangen. Welche Zahl hätte dich gewarnt, und wie viele Runden früher?
debrief-ask-drawn-in = { $markets } { $subject ->
       *[prices] gab es einen Preiskampf
        [quantities] gab es eine Schwemme
        [cooperation] zerbrach die Kooperation
    }, ohne dass du angefangen hast. Hat deine Antwort das beendet oder verlängert? Wie hättest du Frieden anbieten können?
debrief-ask-entry = Du hast ab Quartal { $round } verkauft. Was hätte dich ein früherer Start gekostet, und was ein späterer?
debrief-ask-gap = Du hast { $own } verdient. Wären alle bei der besten gemeinsamen Wahl geblieben, hätte jede Firma { $best } verdient. Was stand dem im Weg?
debrief-ask-opened = { $markets } hast du mit { $subject ->
       *[prices] dem niedrigsten Preis begonnen, und Rivalen gingen danach herunter.
        [quantities] der größten Menge begonnen, und Rivalen boten danach mehr an.
    } Wie haben sie deinen Anfang wohl verstanden, und hätte sich ein anderer mehr gelohnt?
debrief-ask-own-market = Wer sind in deinem eigenen Geschäft die Rivalen, und wie schnell sehen sie, was du tust? Welcher Regel folgen sie, und welche würden sie dir zuschreiben?
debrief-ask-peace = { $subject ->
       *[prices] Du hast keinen Preiskampf erlebt.
        [quantities] Du hast keine Schwemme erlebt.
        [cooperation] Du hast nicht erlebt, dass die Kooperation zerbrach.
    } War das Vertrauen, Furcht vor der Antwort, oder hatte niemand mehr etwas zu gewinnen?
debrief-ask-rivals = { $subject ->
       *[prices] Im Schnitt hast du { $own } verlangt, deine Rivalen { $rivals }. { $way ->
           *[lower] Haben die gewonnenen Kunden die aufgegebene Marge wettgemacht?
            [higher] Hat die höhere Marge die verlorenen Kunden wettgemacht?
        }
        [quantities] Im Schnitt hast du { $own } angeboten, deine Rivalen { $rivals }. { $way ->
           *[lower] Wem hat deine Zurückhaltung genützt?
            [higher] Was hat deine zusätzliche Menge mit dem Preis für alles gemacht, was du verkauft hast?
        }
        [cooperation] Du hast in { $own } der Runden kooperiert, deine Rivalen in { $rivals }. { $way ->
           *[lower] Was hat dich ein Verrat in den Runden danach gekostet?
            [higher] Wann hat sich deine Geduld gelohnt, und wann wurde sie ausgenutzt?
        }
    }
debrief-ask-started = { $markets } hast du { $subject ->
       *[prices] zuerst den Preis gesenkt
        [quantities] zuerst die Menge erhöht
        [cooperation] zuerst verraten
    }, und Rivalen sind gefolgt. Wie lange hielt dein Vorteil, und welche Antwort hattest du erwartet?
debrief-bust = Pleite
debrief-card-closest = Am nächsten an „{ $rule }“
debrief-card-profit = { $count ->
        [1] Gewinn: { $profit }
       *[other] Mittlerer Gewinn: { $profit }
    }
debrief-cash-about = Die Kasse am Ende jedes Quartals, samt Krediten, im Schnitt der Firmen, die noch nicht pleite waren.
debrief-cash-falling = Die Kasse hat sich bis zum Ende nicht erholt: Im Schnitt blieben { $end }
debrief-cash-valley = Die Kasse war in Quartal { $round } mit { $low } am tiefsten und endete bei { $end }
debrief-common = { $subject ->
       *[prices] Bester gemeinsamer Preis
        [quantities] Beste gemeinsame Menge
        [cooperation] Am besten für beide
    }
debrief-data = Daten als CSV
debrief-data-sample = Stichprobe der Daten als CSV
debrief-entries = Markteintritte und Pleiten
debrief-entries-about = Anteile an allen Firmen, am Ende jedes Quartals.
debrief-entries-headline = { $entered } der Firmen traten ein, im Schnitt in Quartal { $round }, und { $bust } gingen pleite
debrief-entries-none = Keine Firma ist in den Markt eingetreten
debrief-equilibrium = Gleichgewicht
debrief-equilibrium-of-round = Gleichgewicht einer Runde
debrief-handout-for = Handout für { $name }
debrief-handouts = Handouts
debrief-handouts-about = Je zwei Seiten als PDF. Sie zeigen keine Regel eines Rivalen.
debrief-in-own-market = In deinem Markt
debrief-in-own-markets = In { $share } deiner Märkte
debrief-late-rounds = Runden, die weniger als ein Viertel der Märkte erreicht hat, fehlen.
debrief-law = Die Firmen hier beobachten einander nur. Preise oder Mengen mit Wettbewerbern abzusprechen, ist in den meisten Ländern verboten.
debrief-left-out = { $count ->
        [1] Ein Beitrag hat
       *[other] { $count } Beiträge haben
    } nicht mitgespielt. Die Tabelle nennt den Grund.
debrief-line-ends = { $name }: endet bei { $value }
debrief-making = Die Datei entsteht …
debrief-needs-market = Das sind Ergebnisse von { $game }. Nur ein Wirtschaftsspiel hat eine Auswertung.
debrief-needs-results = Das sind keine gespeicherten Ergebnisse. Führ erst „playgraph tournament“ mit --out aus, und nenn diesen Ordner.
debrief-nothing = Es wurde keine Runde gespielt, also gibt es nichts auszuwerten.
debrief-occasion = { $game } · { $markets ->
        [1] ein Markt
       *[other] { $markets } Märkte
    } mit { $firms } Firmen
debrief-of = Auswertung: { $title }
debrief-own-absent = Du hast in { $chosen } von { $all } Runden gewählt. Die Zahlen gelten für deine Firma und zählen auch die übrigen Runden.
debrief-own-averages = Die Linien sind Mittelwerte über viele Märkte, und die Gewinne gelten für einen Markt.
debrief-own-cash = Deine Kasse
debrief-own-choices = { $subject ->
       *[prices] Dein Preis im Vergleich
        [quantities] Deine Menge im Vergleich
        [cooperation] Deine Kooperation im Vergleich
    }
debrief-own-closest = Die Regel, die deinem Spiel am nächsten kommt
debrief-own-handout = Unser Handout
debrief-own-market = Der Markt
debrief-own-no-rule = Keine einfache Regel beschreibt dieses Spiel.
debrief-own-profits = Dein Gewinn in jeder Runde
debrief-own-rank = Dein Platz nach Gewinn
debrief-own-rule = Deine Regel
debrief-pale-bars = Graue Balken sind mitgelieferte Strategien.
debrief-panel-chance = Es begann durch Zufall
debrief-panel-change = { $subject ->
       *[prices] Der Markt war verändert
        [venture] Nach Eintritt, Pleite, Schock
    }
debrief-panel-everyone = Alle zugleich
debrief-panel-none = { $subject ->
       *[prices] Kein Preiskampf
        [quantities] Keine Schwemme
        [cooperation] Kein Bruch
    }
debrief-panel-opening = { $subject ->
       *[prices] Niedrigster Anfangspreis
        [quantities] Größte Anfangsmenge
    }
debrief-panel-stand-in = Der Computer, in Vertretung
debrief-prices = { $subject ->
       *[prices] Preise
        [cooperation] Kooperation
    }
debrief-prices-about = { $subject ->
       *[prices] Der Schnitt aller Firmen im Geschäft.
        [quantities] Der Preis, zu dem die Mengen der Firmen geführt haben.
        [cooperation] Der Anteil aller Firmen, die kooperiert haben.
        [venture] Der Schnitt aller Firmen, die verkauft haben.
    }
debrief-prices-headline = { $subject ->
       *[prices] Der mittlere Preis
        [cooperation] Die Kooperation
    } { $way ->
       *[level] begann und endete bei { $to }
        [down] fiel von { $from } auf { $to }
        [up] stieg von { $from } auf { $to }
    }
debrief-prices-place = { $headline }{ $subject ->
        [cooperation] { "" }
       *[prices] , { $place ->
           *[below] unter dem Gleichgewicht
            [equilibrium] etwa am Gleichgewicht
            [low] näher am Gleichgewicht
            [halfway] mitten zwischen beiden Linien
            [high] näher am besten gemeinsamen Preis
            [common] etwa am besten gemeinsamen Preis
            [above] über dem besten gemeinsamen Preis
        }
    }
debrief-print = Auswertung als PDF
debrief-profit-at = { $name }: { $profit } Gewinn
debrief-profits = Gewinne
debrief-profits-about = Der Gewinn in einem Markt, im Schnitt.
debrief-profits-headline = { $names } { $count ->
        [1] verdiente am meisten:
       *[other] verdienten am meisten: je
    } { $profit }, bei einem Schnitt von { $average }
debrief-profits-level = Alle verdienten gleich viel: { $profit }
debrief-profits-live = Der Gewinn aller Runden. Für eine Strategie, die mehrere Firmen geführt hat, gilt deren Schnitt.
debrief-profits-losses = Alle machten Verlust, { $names } den kleinsten: { $count ->
        [1] { $loss }
       *[other] je { $loss }
    }
debrief-profits-margins = Die dünne Linie am Ende eines Balkens ist das 95-%-Intervall.
debrief-questions = Zum Nachdenken
debrief-room-cash = Mittlere Kasse
debrief-room-price = { $subject ->
       *[prices] Mittlerer Preis
        [cooperation] Kooperieren
    }
debrief-round = { $subject ->
       *[prices] Runde
        [venture] Quartal
    }
debrief-rule-answer = { $answer } – { $sentence }
debrief-rule-best-reply = Verlange in jeder Runde den Preis, der mir am meisten brächte, wenn { $firms ->
        [2] der Rivale bei seinem letzten Preis bliebe.
       *[other] die Rivalen bei ihren letzten Preisen blieben.
    }
debrief-rule-goes-on = { $count ->
        [0] … und so weiter, mit Blöcken von oben.
        [1] … und ein weiterer Block.
       *[other] … und { $count } weitere Blöcke.
    }
debrief-rule-if = Bei „{ $exit }“
debrief-rule-no = Wenn nein
debrief-rule-otherwise = Sonst
debrief-rule-sum = zusammen { $price }
debrief-rule-veto = Verlange diesen Preis nie.
debrief-rule-yes = Wenn ja
debrief-rules = Regeln
debrief-rules-about = Jede Karte liest einen Graphen vom Start an, und die mit dem höchsten Gewinn stehen vorn. Wird etwas zweimal entschieden, gilt der spätere Satz.
debrief-rules-closest = Bei Menschen ist es die einfache Regel, der ihr Spiel am nächsten kam.
debrief-rules-few = Nur für { $names } wurde eine Regel gefunden
debrief-rules-headline = { $count } verschiedene Regeln, mit { $gap } Gewinn zwischen der besten und der schwächsten
debrief-rules-hidden = { $count ->
        [1] Eine Regel fehlt, da ihr Graph geheim ist.
       *[other] { $count } Regeln fehlen, da ihre Graphen geheim sind.
    }
debrief-rules-one = Eine Regel beschreibt sie alle
debrief-rules-people = Wer wie „{ $rule }“ spielte, verdiente am meisten: im Schnitt { $profit }
debrief-rules-secret = Nicht alle Regeln dürfen gezeigt werden
debrief-rules-too-few = { $count ->
        [1] Eine Person fehlt, da sie in weniger als { $least } Runden gewählt hat.
       *[other] { $count } Personen fehlen, da sie in weniger als { $least } Runden gewählt haben.
    }
debrief-rules-too-short = Zu wenige Runden, um die Regeln der Teilnehmenden zu erkennen
debrief-rules-without = { $count ->
        [1] Eine Firma fehlt, da keine Regel ihr Spiel beschreibt.
       *[other] { $count } Firmen fehlen, da keine Regel ihr Spiel beschreibt.
    }
debrief-sample = Grundlage ist eine Zufallsstichprobe von { $shown } der { $all } Märkte.
debrief-selling = Im Markt
debrief-slide-of = { $title } ({ $number } von { $all })
debrief-survival = Das Feld sich vermehren lassen
debrief-survival-about = Welche Regeln breiten sich aus, wenn die einträglichen nachgeahmt werden?
debrief-table = Tisch { $number }
debrief-term-before-shock = Die Beträge gelten vor dem Schock.
debrief-term-best-reply = Die beste Antwort ist der Preis, der am meisten bringt, wenn die Rivalen bei ihrem bleiben.
debrief-term-fighting-price = Der Kampfpreis ist der niedrige Preis eines Preiskampfs und folgt den Kosten.
debrief-term-list-margin = Die Listenmarge, { $margin }, ist das, was er über den Kosten lässt.
debrief-term-list-price = Der Listenpreis, { $price }, ist ein hoher Preis, mit dem alle leben können.
debrief-term-points = Eine Regel addiert Punkte für jeden Preis und verlangt den mit den meisten.
debrief-term-step = Ein Schritt ist { $step }.
debrief-term-this-price = Eine Regel prüft jeden möglichen Preis der Reihe nach, als „diesen Preis“.
debrief-the-room = Alle im Raum
debrief-thin-lines = Jede dünne Linie ist ein Markt.
debrief-tile-profit = dein Gewinn
debrief-tile-rank = dein Platz
debrief-tile-room = mittlerer Gewinn im Raum
debrief-title = Auswertung
debrief-war = { $subject ->
       *[prices] Wer begann den Preiskampf?
        [quantities] Wer überschwemmte den Markt?
        [cooperation] Wer verriet zuerst?
    }
debrief-war-about = { $subject ->
       *[prices] Ein Preiskampf beginnt mit einer gewollten Senkung unter alle Rivalen oder mit dem niedrigsten Anfangspreis,
        [quantities] Eine Schwemme beginnt mit einer gewollten Erhöhung über alle Rivalen oder mit der größten Anfangsmenge,
        [cooperation] Die Kooperation zerbricht mit einem gewollten Verrat,
    } wenn mindestens die Hälfte der Rivalen binnen { $rounds } Runden folgt. Versehen, Antworten und Reaktionen auf einen Schock zählen nicht.
debrief-war-bars = Der Anteil der eigenen Märkte, in denen eine Firma den ersten Schritt tat. In { $wars } aller Märkte folgten Rivalen einem ersten Schritt.
debrief-war-causes = Anteile an allen Märkten.
debrief-war-first = Das sind die ersten { $shown } von { $all }.
debrief-war-in-markets = { $who }. { $subject ->
       *[prices] Einen Preiskampf gab es
        [quantities] Eine Schwemme gab es
        [cooperation] Die Kooperation zerbrach
    } in { $wars } von { $all } Märkten
debrief-war-most = { $names } { $count ->
        [1] hat
       *[other] haben
    } am häufigsten { $subject ->
       *[prices] { $how ->
           *[cut] zuerst gesenkt
            [opening] am niedrigsten begonnen
            [either] am niedrigsten begonnen oder zuerst gesenkt
        }
        [quantities] { $how ->
           *[cut] zuerst erhöht
            [opening] mit der größten Menge begonnen
            [either] am größten begonnen oder zuerst erhöht
        }
        [cooperation] zuerst verraten
    }{ $how ->
        [cut] { "" }
       *[other] , und Rivalen folgten
    }: in { $share } der eigenen Märkte
debrief-war-nobody = { $subject ->
       *[prices] Die Preise fielen,
        [quantities] Die Mengen stiegen,
        [cooperation] Die Kooperation zerbrach,
    } doch keine einzelne Firma hat gewollt damit angefangen
debrief-war-none = { $subject ->
       *[prices] Es gab keinen Preiskampf: Keiner ersten Senkung folgten die Rivalen
        [quantities] Es gab keine Schwemme: Keiner ersten Erhöhung folgten die Rivalen
        [cooperation] Kein erster Verrat wurde vergolten
    }
debrief-war-opened = { $names } { $count ->
        [1] begann
       *[other] begannen
    } mit { $subject ->
       *[prices] dem niedrigsten Preis, und Rivalen gingen herunter
        [quantities] der größten Menge, und Rivalen boten mehr an
    }
debrief-war-openers = Bei { $names } war das stets { $subject ->
       *[prices] der niedrigste Anfangspreis, keine Senkung.
        [quantities] die größte Anfangsmenge, keine Erhöhung.
    }
debrief-war-panels = Jede Linie ist eine Firma, und ein Ring zeigt den ersten Schritt.
debrief-war-unstarted = In { $share } begann es durch Zufall, nach einer Änderung im Markt, durch eine Vertretung oder bei allen zugleich.
debrief-war-who = { $names } { $count ->
        [1] hat
       *[other] haben
    } zuerst { $subject ->
       *[prices] gesenkt, in Runde
        [venture] gesenkt, in Quartal
        [quantities] erhöht, in Runde
        [cooperation] verraten, in Runde
    } { $round }
debrief-what-if = In anderen Märkten wiederholen
debrief-what-if-about = Halten die Ränge bei anderen Kunden, Rivalen und Zeithorizonten?
debrief-yardsticks-about = Im Gleichgewicht gewinnt keine Firma, wenn sie allein abweicht. { $subject ->
       *[prices] Der beste gemeinsame Preis bringt am meisten, wenn alle ihn verlangen.
        [quantities] Der beste gemeinsame Preis folgt aus der Menge, die am meisten bringt, wenn alle sie anbieten.
        [cooperation] „Am besten für beide“ bringt am meisten, wenn beide es wählen.
    }
debrief-you = Du
debrief-your-rivals = Deine Rivalen
