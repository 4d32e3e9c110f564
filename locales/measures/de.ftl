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
strength-at-tables = Jeder Balken ist dein Gewinn an Tischen mit { $firms } Firmen, an denen dieser Rivale sitzt. Die übrigen Plätze werden unter allen verlost.
