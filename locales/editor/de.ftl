## The canvas and its edits

change-added = Neu: { $block }
change-many = Viele Änderungen auf einmal
change-off = Ausgeschaltet: { $block }
change-on = Eingeschaltet: { $block }
change-removed = Entfernt: { $block }
change-wires = Leitungen geändert
group-may-differ = Gruppiert. Prüfe die Punkte: Eine Teilstrategie zählt ab 0 auf ihrem eigenen Brett, und nach ihr geht es immer weiter.
group-needs-loop = „Diese Richtung“ braucht ihre Schleife. Wähle auch den Schleifenblock aus.
group-needs-one-entry = Wähle Blöcke aus, die verbunden sind und nur einen Eingang haben.
group-needs-one-exit = Eine Teilstrategie hat nur einen Ausgang. Wähle auch die Blöcke aus, zu denen die anderen Leitungen führen.
knob-beyond-value = Jenseits des Werts
knob-change = { $name }: von { $before } auf { $after }
name-needed = Gib einen Namen ein.
name-taken = Der Name „{ $name }“ ist schon vergeben.
new-part = teil
note-empty = Schreib rechts deine Notiz …
nothing-to-paste = In der Zwischenablage sind keine Blöcke.
part-in-use = „{ $name }“ wird noch genutzt. Lösche zuerst die Blöcke, die es nutzen.
read-only-graph = Dieser Graph gehört zu einer anderen Strategie oder einem Block. Du kannst ihn nur ansehen.
refused-astride = Ein Block kann nicht zugleich in einer Schleife oder Regel und außerhalb liegen. Nimm für beides je eine Kopie.
refused-cycle = Diese Leitung liefe im Kreis. Zum Wiederholen gibt es „Für jede Richtung“ und „Für jeden Zug“.
refused-no-exit = Dieser Block hat keinen Ausgang und passt daher nicht in eine Leitung.
tag-off = aus
tag-their-turn = Gegner dran
