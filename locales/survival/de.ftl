## Was überlebt?

survival = Was überlebt?
survival-about = Die Höhe einer Fläche ist der Anteil dieser Strategie an allen Firmen. Anfangs sind alle gleich häufig. In jeder Generation trifft jede Strategie auf { $firms ->
        [2] einen Rivalen
       *[other] Tische mit Rivalen
    }, nach diesen Anteilen gezogen, auch auf ihresgleichen. Wer mehr verdient als die anderen, wächst, und wer weniger verdient, schrumpft, auch wenn alle Verlust machen. Bei einem Hundertstel ihres ersten Anteils stirbt eine Strategie aus. Neue kommen nicht hinzu.
survival-and-more = { $list } und { $more } weitere
survival-booms = { $name } steigt bis Generation { $generation } auf { $peak } und { $end }.
survival-death = { $name } in Generation { $generation }
survival-die-out = { $count ->
        [one] Eine von { $all } stirbt aus
       *[other] { $count } von { $all } sterben aus
    }: { $list }.
survival-died-out = Weg in Generation
survival-first-profit = Gewinn anfangs
survival-generation = Generation
survival-last-share = Anteil am Ende
survival-needs-business = In { $game } gibt es keine Firmen, die sich nach ihrem Gewinn vermehren könnten. Das geht in den Wirtschaftsspielen.
survival-no-change = In diesem Feld verdienen alle gleich viel, also wird keine Strategie häufiger.
survival-others = { $count } weitere
survival-peak = Höchster Anteil
survival-preys = { $name } gedeiht nur, solange es Beute gibt, vor allem { $prey }. Die Strategie steigt bis Generation { $generation } auf { $peak } und { $end }.
survival-running = Das Feld vermehrt sich …
survival-shared = Keine Strategie setzt sich allein durch. Nach { $generations } Generationen teilen sich diese den Markt: { $list }.
survival-takes-over = { $name } setzt sich durch: Ab Generation { $generation } führt diese Strategie mindestens { $share } aller Firmen.
survival-then-dies = stirbt dann in Generation { $generation } aus
survival-then-falls = fällt dann auf { $share }
survival-unsettled = Nach { $generations } Generationen ändern sich manche Anteile noch.
rerun-forfeits = { $name } hat hier Partien aufgegeben, und jede zählt als die schlechtestmögliche. Diese Zahlen zeigen also nicht, was die Regel taugt: { $reason }
rerun-forfeits-at-tables = { $name } hat hier Märkte aufgegeben, in denen die Strategie einer anderen Firma einsprang. Diese Zahlen zeigen also nicht, was die Regel taugt: { $reason }
