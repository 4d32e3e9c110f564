game-venture = Gründung
game-venture-about = Gründe eine Firma und bring sie durch das Tal des Todes.
venture-how = Jedes Quartal wählen alle Firmen gleichzeitig Qualität, Preis, Werbung, Kapazität und Kredit. Ohne Kapazität bleibst du dem Markt fern und zahlst nur Zinsen. Fällt deine Kasse unter 0, bist du pleite. Der höchste Gewinn siegt.
venture-quality = Qualität
venture-price = Preis
venture-advertising = Werbung
venture-capacity = Kapazität
venture-loan = Kredit
venture-option = { $decision } { $option }
venture-usual = Kein Block legt das fest, also { $rule }
venture-usual-first-quality = beginne ich mit der mittleren Qualität
venture-usual-first-price = beginne ich beim Wert des einfachsten Produkts
venture-usual-same = bleibe ich bei der Wahl des letzten Quartals
venture-usual-advertising = werbe ich, bis mich { $percent } % der Kunden kennen
venture-usual-capacity = baue ich für meine erwartete Nachfrage von { $demand }
venture-usual-loan = leihe ich so viel, dass { $quarters } × meine Fixkosten in der Kasse bleiben
venture-too-long = Eine Gründung dauert höchstens { $most } Quartale.
about-steady-grower = Wächst mit der Nachfrage
about-blitzscaler = Leiht, was geht, und wächst sofort
about-bootstrapper = Leiht nie und wächst spät
about-discounter = Verkauft das einfachste Produkt billig
about-quality-leader = Baut das beste Produkt
about-fast-follower = Steigt ein, wenn die Kunden da sind
scenario-named-gold-rush = Goldrausch
scenario-named-gold-rush-about = Vier Firmen, ein großer Markt, der sofort abhebt, und billiges Geld.
scenario-named-connoisseurs = Kenner
scenario-named-connoisseurs-about = Drei Firmen und Kunden, die für Qualität gut zahlen.
scenario-named-bargain-hunters = Schnäppchenjäger
scenario-named-bargain-hunters-about = Fünf Firmen und Kunden, die fast nur auf den Preis sehen.
scenario-named-credit-crunch = Kreditklemme
scenario-named-credit-crunch-about = Vier Firmen mit wenig Geld. Kredite sind teuer, und die Nachfrage wird einbrechen.
venture-standard-about = Zwei Firmen und ein Markt, der klein beginnt und im zweiten Jahr abhebt.
dials-capacity = Kapazität
dials-advertising = Werbung
dial-credit = Kreditrahmen
dial-credit-help = So viel kann eine Firma höchstens schulden. Sie leiht in Zehnteln davon.
dial-interest = Zins je Quartal, %
dial-interest-help = Er ist jedes Quartal auf den ganzen Kredit fällig.
dial-quality-cost = Kosten der Qualität
dial-quality-cost-help = So viel kostet Qualität 2 in jedem Quartal. Die Qualitäten 3, 4 und 5 kosten das 4-, 9- und 16-Fache.
dial-most-capacity = Größte Kapazität
dial-most-capacity-help = So viel kann eine Firma im Quartal höchstens verkaufen. Sie baut in Zwanzigsteln davon.
dial-build-cost = Aufbau je Einheit
dial-build-cost-help = Er wird für jede Einheit Kapazität einmal bezahlt. Ihr Verkauf bringt die Hälfte zurück.
dial-upkeep = Unterhalt je Einheit
dial-upkeep-help = Er ist jedes Quartal für jede Einheit Kapazität fällig, ob genutzt oder nicht.
dial-most-advertising = Größtes Budget
dial-most-advertising-help = So viel kann eine Firma im Quartal höchstens für Werbung ausgeben. Sie wählt in Zehnteln davon.
dial-brand-for-half = Kosten für die Hälfte
dial-brand-for-half-help = Nach so viel Werbung kennt die Hälfte der Kunden eine Firma.
dial-customers-per-firm = Kunden je Firma
dial-customers-per-firm-help = Der ausgewachsene Markt hat im Quartal so viele Kunden, mal die Zahl der Firmen.
dial-take-off = Aufschwung im Quartal
dial-take-off-help = In diesem Quartal wächst der Markt am schnellsten und hat die Hälfte seiner vollen Größe.
dial-quality-appeal = Wert je Qualitätsstufe
dial-quality-appeal-help = So viel mehr zahlen Kunden für jede Stufe Qualität.
venture-quarter = Quartal { $quarter }
venture-quarter-of = Quartal { $quarter } von { $quarters }
venture-after = Nach Quartal { $quarters }
venture-debt = Schulden
venture-demand = Nachfrage
venture-valley = Tal des Todes
venture-entered = { $count ->
       *[other] { $count } Firmen sind eingestiegen
        [1] { $firm } ist eingestiegen
    }
venture-left = { $count ->
       *[other] { $count } Firmen sind ausgestiegen
        [1] { $firm } ist ausgestiegen
    }
venture-went-bust = { $count ->
       *[other] { $count } Firmen sind pleite
        [1] { $firm } ist pleite
    }
venture-if-quality = Wert { $worth }, kostet { $cost } im Quartal
venture-if-price = Marge von { $margin } je Verkauf
venture-if-advertising = Bekannt bei { $share }, erwartete Nachfrage { $demand }
venture-if-capacity = Erwartete Nachfrage { $demand }, danach { $cash } in der Kasse
venture-if-loan = Erwartete Kasse nach dem Quartal: { $cash }
venture-course = Steigen alle sofort ein und bauen für ihre Nachfrage, liegt jede Firma im Quartal { $quarter } mit { $loss } im Minus und endet mit einem Gewinn von { $profit }.
venture-course-flat = Steigen alle sofort ein und bauen für ihre Nachfrage, ist keine Firma je im Minus, und jede verdient { $profit }. Dieser Markt hat kein Tal des Todes.
venture-course-bust = Steigen alle sofort ein und bauen für ihre Nachfrage, sind sie im Quartal { $quarter } pleite. Die Firmen müssen warten oder weniger ausgeben.
figures-venture = Fixkosten { $fixed } · Kasse { $cash } · Kredit bis { $credit }
venture-market-at = Markt bei { $share } seiner Größe
venture-at-start = Kasse { $cash } · Markt bei { $share }
venture-needs-cash = Bei einer Gründung kann die Kasse nicht unbegrenzt sein. Gib einen Betrag an.
