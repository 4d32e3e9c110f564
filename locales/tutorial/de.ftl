## Tutorials. A piece's name is always the subject, so that it needs no other case.

and-again = { $words } Derselbe Spieler zieht dann noch einmal.
ban-backwards = { $piece } zieht nie rückwärts.
ban-capturing = So darf { $piece } nicht schlagen.
ban-exposing = Nach deinem Zug darf { $piece } nicht angegriffen sein. Hier würde die umkreiste Figur angreifen.
ban-jumping = Eine Figur, die auf einer Linie zieht, darf nicht springen.
ban-moving = So zieht { $piece } nur beim Schlagen.
ban-not-yet = { $piece } darf noch nicht hierhin, obwohl der Platz frei ist.
ban-occupied = { $piece } darf nicht auf einen besetzten Platz.
caption-field = Deine Worte
caption-original = Das Original: { $words }
caption-restore = Zurück zum Original
caption-reword = Umformulieren
caption-too-long = Das { $count ->
        [one] ist 1 Zeichen
       *[other] sind { $count } Zeichen
    } zu viel.
captions-damaged = Die Bildtexte in dieser Datei sind beschädigt ({ $detail }). Die Datei bleibt, wie sie ist.
chapter-bans = Nicht erlaubt
chapter-continued = { $title } (Fortsetzung)
chapter-captures = Schlagen
chapter-draws = Unentschieden
chapter-moves = Züge
chapter-rare = Besondere Züge
chapter-start = Der Anfang
chapter-wins = Gewinnen und verlieren
does-capture = { $piece } schlägt { $ways }.
does-capture-alike = { $piece } schlägt auf denselben Wegen.
does-from-row = Nur von dieser Reihe aus darf { $piece } { $steps } Schritte { $ways } ziehen.
does-go-anywhere = { $piece } auf dem Brett zieht auf irgendeinen freien Platz.
does-leap = { $piece } springt { $long } Schritte in eine Richtung und { $short } zur Seite, über alles hinweg.
does-move-together = { $piece } zieht { $steps } Schritte und { $other } { $more }, in einem Zug.
does-one-step = { $piece } zieht einen Schritt { $ways }.
does-pass = { $piece } schlägt im Vorbeigehen und zieht dabei { $ways } hinter die geschlagene Figur.
does-place = In deinem Zug kommt { $piece } von dir dazu.
does-place-and-gain = Wenn { $piece } { $count ->
        [one] { $one }
       *[other] { $count } { $many }
    } fertig macht, { $count ->
        [one] gehört es
       *[other] gehören sie
    } dir.
does-place-at-first = In jedem deiner ersten { $turns } Züge kommt { $piece } von dir dazu.
does-promote = Erreicht { $piece } diese Reihe, steht dort stattdessen { $kinds }, nach deiner Wahl.
does-slide = { $piece } zieht { $ways }, so weit der Weg frei ist.
end-as-many = Unentschieden: Beide haben gleich viele { $many }.
end-far-side = Wer die andere Seite erreicht, gewinnt.
end-full = Unentschieden: Das Brett ist voll.
end-most = Ist kein Zug mehr übrig, gewinnt, wer mehr { $many } hat.
end-no-pieces = Wer die letzte gegnerische Figur schlägt, gewinnt.
end-quiet = Unentschieden: { $moves } Züge beider Seiten lang wurde weder geschlagen, noch hat { $piece } gezogen.
end-repetition = Unentschieden: Dieselbe Stellung kommt zum dritten Mal, mit demselben Spieler am Zug.
end-row-loses = Wer { $length } in einer Reihe hat, { $slant }, verliert.
end-row-wins = Wer { $length } in einer Reihe hat, { $slant }, gewinnt.
end-stuck = Unentschieden: Wer am Zug ist, kann nicht ziehen, aber { $piece } wird nicht angegriffen.
end-too-few = Unentschieden: Es sind zu wenige Figuren übrig, um zu gewinnen.
end-trapped = Wird { $piece } angegriffen und kein Zug hilft, hat sein Spieler verloren.
end-unexplained = Auch so kann eine Partie gewonnen werden.
how-to-play-game = Spielregeln: { $game }
list-comma = { $first }, { $second }
list-or = { $first } oder { $second }
only-after-steps = { $words } Diese muss { $other } sein und gerade { $steps } Schritte gezogen haben.
only-at-once = { $words } Das geht nur direkt nach deren Zug.
only-if-nothing-between = { $words } Zwischen ihnen darf nichts stehen.
only-if-unattacked = { $words } { $piece } darf weder am Start noch unterwegs noch am Ziel angegriffen sein.
only-if-unmoved = { $words } Beide dürfen noch nicht gezogen haben.
only-if-way-free = { $words } Der Weg muss frei sein.
poster-decided = „{ $block }“ entscheidet für: { $with }. Ohne ihn käme auch das infrage: { $without }.
poster-decisions = Wo jeder Block entscheidet
poster-graph = Der Graph
poster-idle = In { $positions } Stellungen aus ihren Partien haben diese nie allein entschieden: { $blocks }
print-rules-poster = Plakat drucken
puzzle-again = Hol dir einen Extrazug
puzzle-answers = Lösungen
puzzle-give-nothing = Verschenk nichts
puzzle-one = Gewinn in einem Zug
puzzle-stop = Wehr die Drohung ab
puzzle-take-most = Hol mit einem Zug am meisten
puzzle-two = Gewinn in zwei Zügen
puzzles-intro = Das Zeichen unter jedem Brett zeigt, wer am Zug ist. Jedes Rätsel hat genau eine Lösung. Zeichne sie ein oder schreib sie auf die Linie.
puzzles-none = Für dieses Spiel gibt es keine solchen Rätsel.
puzzles-of = Rätsel: { $game }
rule-with-name = { $name }. { $words }
slant-across = waagerecht
slant-upright = senkrecht
start-empty = Am Anfang ist das Brett leer.
start-with-pieces = So stehen die Figuren am Anfang. Wer unten sitzt, beginnt.
turns-always = Die Spieler wechseln sich ab. Hier hat der erste gezogen, und der zweite antwortet.
turns-mostly = Die Spieler wechseln sich ab, aber nach manchen Zügen ist man noch einmal dran. Hier antwortet der zweite.
tutorial-coverage = Gelernt aus { $games } Zufallspartien. Arten von Zügen: { $kinds }. Arten von Enden: { $endings }. Die letzten { $patience } Partien zeigten nichts Neues, aber eine noch seltenere Regel könnte fehlen.
tutorial-legend = Pfeile und Ringe zeigen, was erlaubt ist. Eine blasse Figur wird geschlagen.
tutorial-legend-cross = Ein weißes Kreuz auf einer Scheibe zeigt, was nicht erlaubt ist.
tutorial-legend-placing = Pfeile und Ringe zeigen, was erlaubt ist. Ein blasser Stein wird gerade gesetzt.
tutorial-needs-board = { $game } hat kein Brett und daher keine Bildanleitung. Eine Strategie dafür kann ein Plakat bekommen.
way-anywhere = irgendeine
way-backwards = rückwärts
way-diagonally = schräg
way-diagonally-backwards = schräg rückwärts
way-diagonally-forwards = schräg vorwärts
way-forwards = vorwärts
way-sideways = seitwärts
way-straight = gerade
