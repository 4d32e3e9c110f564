campaign-of = Karte: { $game }
campaign-won = Du hast alle besiegt!
campaign-won-about = Hol dir noch mehr Sterne, oder schick deine Strategie in ein Turnier.
guide-block = Tippe oder klicke auf diesen Block.
guide-match = Jetzt probier es aus!
guide-wire = Zieh eine Leitung von einem Punkt zum blassen Block.
guide-wire-tap = Tippe auf einen Punkt, dann auf den blassen Block.
hint-close = Tipp schließen
hint-number = Tipp { $hint } von { $hints }
map-all-open = Du kannst jeden Gegner wählen.
map-name = Karte der Gegner
map-next = dein nächster Gegner
map-open = noch nicht besiegt
map-step = Schritt { $step }, { $name }, { $state }
map-waiting = { $count ->
    [one] Ein weiterer Gegner wartet.
   *[other] { $count } weitere Gegner warten.
}
match-against = gegen
match-loose-block = Ein Block ohne Leitung vom Start spielt nicht mit.
match-skip = Zum Ende springen
match-start = Duell starten
match-title = Du gegen { $name }
match-won = Sieg gegen { $name }!
match-you = Deine Strategie
more-blocks-later = Jeder besiegte Gegner bringt dir neue Blöcke.
new-blocks = Neu!
next-opponent = Nächster Gegner
other-lessons = Weitere Lektionen
show-everything-about = Alle Blöcke, Begriffe und Schritte auf einmal. Sonst kommen sie dazu, wenn du Gegner besiegst.
spoken = „{ $line }“
stars-of = { $stars } von { $most } Sternen
stars-tip = Du hast { $used } Blöcke gebraucht. Mit höchstens { $most } bekommst du drei Sterne.
start-over = Mit der letzten Lösung neu anfangen
start-over-version = Meine
started-over = „Rückgängig“ holt deine eigenen Blöcke zurück. Sie sind auch als Version „{ $name }“ aufgehoben.
step-number = Schritt { $step } von { $steps }
to-map = Zur Karte
