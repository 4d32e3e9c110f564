## Eine Strategie im Markt messen

compare-at-tables = Beide saßen an denselben Tischen mit { $firms } Firmen, auf jedem Platz gleich oft. Die übrigen Plätze hatten mitgelieferte Strategien.
goal-needs-market = In { $game } gibt es keine Firmen, also kann ein Ziel weder „profit“ noch „survive“ verlangen.
goal-profit = Verdiene { $needed } pro Partie, im Mittel von { $games } Partien.
goal-survive = Bleib in { $needed } von { $games } Partien im Geschäft.
goal-too-many-rivals = Dieses Spiel hat Platz für { $most ->
        [one] einen Rivalen
       *[other] { $most } Rivalen
    }.
lesson-profit = Du hast { $earned } pro Partie verdient, in { $games } Partien gegen { $name }. Das Ziel: { $needed }.
lesson-survived = Du bist in { $reached } von { $games } Partien gegen { $name } im Geschäft geblieben. Das Ziel sind { $needed }.
poorest-game = In dieser Partie führte deine Strategie { $firm } und verdiente { $profit }.
poorest-game-show = Zeig mir meine schwächste Partie gegen { $name }
strength-at-tables = Jeder Balken ist dein Gewinn an Tischen mit { $firms } Firmen, an denen dieser Rivale sitzt. Die übrigen Plätze werden unter allen verlost.

## Was wäre, wenn?

case-firms = { $firms } Firmen
case-gentle-tables = Sanfte Tische
case-more-cost = Ein Fünftel mehr Kosten
case-more-demand = Ein Fünftel mehr Nachfrage
case-slump = Flaute ab der Mitte
case-tough-tables = Harte Tische
what-if-about-tables = Jeder Kreis ist ein Rang nach Gewinn, und das Band dahinter sein 95-%-Intervall. Die erste Zeile ist das Turnier selbst. In den anderen Märkten hat jede Firma jeden Platz { $times }-mal. Nur die genannte Einstellung ändert sich. Ein ganzes Szenario wird mit so vielen Firmen gespielt wie das Turnier. Harte Tische sind die Hälfte der Märkte einer Firma, deren Rivalen den anderen am wenigsten lassen, und sanfte Tische die andere Hälfte.
