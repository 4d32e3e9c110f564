## Live play: what can go wrong

live-damaged = Dieser Live-Markt ist beschädigt und bleibt, wie er ist: { $detail }
live-is-paused = Der Markt ist angehalten.
live-needs-market = Ein Live-Markt braucht ein Wirtschaftsspiel. Wähl zuerst eines.
live-needs-people = Es ist niemand da, der einen Platz einnehmen könnte.
live-needs-strategy = Wähl mindestens eine Strategie für die freien Plätze.
live-news-long = Die Nachricht darf höchstens { $limit } Zeichen haben.
live-no-firm = Du hast in dieser Runde keine Firma.
live-no-option = Diese Wahl gibt es in diesem Markt nicht.
live-shock-empty = Ändere die Nachfrage, die Kosten oder beides.
live-shock-had = Dieser Markt hatte seinen Schock schon, in Runde { $round }. Ein Markt kann nur einen haben.
live-shock-impossible = In diesem Spiel ist so ein Schock nicht möglich.
live-shock-overtaken = Runde { $round } hat inzwischen begonnen. Versuch es für die nächste noch einmal.
live-shock-too-late = Für einen Schock ist keine Runde mehr übrig.
live-timer-stands = Die Uhr steht. { $cause }
live-too-late = Runde { $round } war schon geschlossen, darum zählte deine vorige Wahl.
live-too-many = Eine Klasse behält höchstens { $limit } Live-Märkte. Lösch die Daten der Klasse, um einen weiteren zu starten.

## For everyone

live-average-price = Durchschnittspreis
live-average-profit = Gewinn im Schnitt
live-back = Zum Markt
live-closed = Runde { $round } ist geschlossen
live-computer = Computer
live-cost-changes = { $way ->
       *[up] Jeder Verkauf kostet eine Firma { $amount } mehr.
        [down] Jeder Verkauf kostet eine Firma { $amount } weniger.
    }
live-demand-changes = { $way ->
       *[up] Die Nachfrage steigt um { $percent } %.
        [down] Die Nachfrage sinkt um { $percent } %.
    }
live-from-round = Ab Runde { $round }:
live-have-chosen = { $ready } von { $all } haben gewählt
live-joined = { $count ->
        [0] Noch ist niemand da
        [one] Eine Person ist da
       *[other] { $count } sind da
    }
live-market = Live-Markt
live-next-in = Runde { $round } beginnt in { $seconds } s
live-paused = Angehalten
live-round = Runde
live-shock-happened = Der Markt hat sich verändert

## The leader

live-about = Alle treten mit dem Handy bei und führen eine Firma von Hand, Runde für Runde. Strategien besetzen die freien Plätze.
live-all-chosen = Alle haben gewählt.
live-bundled = Mitgelieferte Strategien
live-by-hand = Von Hand
live-call-off = Absagen
live-close = Runde { $round } schließen
live-dealing = { $people ->
        [one] Eine Person
       *[other] { $people } Personen
    } an { $tables ->
        [one] einem Tisch
       *[other] { $tables } Tischen
    } mit { $firms } Firmen
live-deleted = { $count ->
        [one] Ein Live-Markt mit allen Entscheidungen
       *[other] { $count } Live-Märkte mit allen Entscheidungen
    }
live-earlier = Frühere Live-Märkte
live-end = Markt beenden
live-end-about = { $rounds ->
        [0] Noch ist keine Runde geschlossen, darum bleibt nichts erhalten.
        [one] Die erste Runde bleibt für die Auswertung erhalten. Eine offene Runde zählt nicht.
       *[other] Die { $rounds } geschlossenen Runden bleiben für die Auswertung erhalten. Eine offene Runde zählt nicht.
    }
live-end-first = Früher beenden …
live-end-question = Den Markt jetzt beenden?
live-firms = Firmen
live-free-seats = { $count ->
        [0] Für Strategien bleibt kein Platz. Wer später kommt, kann nur zuschauen.
        [one] Eine Strategie besetzt den freien Platz. Wer später kommt, kann ihn übernehmen.
       *[other] Strategien besetzen die { $count } freien Plätze. Wer später kommt, kann einen übernehmen.
    }
live-hand-ins = Abgaben der Klasse ({ $count })
live-in-brief = { $people ->
        [one] eine Person
       *[other] { $people } Personen
    }, { $rounds ->
        [one] eine Runde
       *[other] { $rounds } Runden
    }
live-is-shown = Die Handys und der Beamer zeigen den Live-Markt.
live-key-about = Die Leertaste schließt und öffnet Runden. Mit einer Uhr folgen sie von selbst aufeinander.
live-leave-out = { $count ->
        [one] Kein Platz für die Person, die offline ist
       *[other] Kein Platz für die { $count }, die offline sind
    }
live-minutes = { $count } min
live-most-at-a-table = Personen an einem Tisch, höchstens
live-offline = Offline. Ihre letzte Wahl gilt weiter
live-open = Runde { $round } öffnen
live-pause = Anhalten
live-resume = Weiter
live-seconds = { $count } s
live-shock = Einen Schock auslösen
live-shock-about = Er gilt von Runde { $round } bis zum Ende. Niemand erfährt davon, bevor diese Runde beginnt.
live-shock-cost = Änderung der Kosten je Verkauf
live-shock-cost-in = Änderung der Kosten je Verkauf in { $unit }, etwa { $example }
live-shock-money = Geld
live-shock-demand = Änderung der Nachfrage in %, etwa −20
live-shock-first = Schock …
live-shock-news = Eine Zeile als Nachricht
live-shock-replaces = Er ersetzt den Schock des Szenarios in Runde { $round }.
live-shock-secret = Bisher weißt nur du davon.
live-show-debrief = Auswertung zeigen
live-show-debrief-of = Auswertung zeigen: Markt { $number }
live-spring = Auslösen
live-stand-ins = Auf den freien Plätzen
live-start = Live-Markt starten
live-tab = Live
live-table = Tisch
live-tables = Tische
live-timer = Jede Runde schließen
live-unseated = Ohne Platz
live-yet-to-choose = Haben noch nicht gewählt

## A participant

live-banner = Ein Live-Markt läuft.
live-banner-over = Der Live-Markt ist vorbei, und deine Ergebnisse sind da.
live-begin-with = Bestätigen: { $choice }
live-bust = Deine Firma ist pleite. Du kannst zusehen, wie es den anderen ergeht.
live-cash = Kasse
live-charts = Wie es deinem Tisch ergangen ist
live-chosen = { $choice }. Du kannst das ändern, bis die Runde schließt.
live-confirm = Bestätigen
live-counts-anyway = Schließt die Runde vorher, zählt, was hier eingestellt ist.
live-firm = Firma
live-in-all = Dein Gewinn bisher
live-keep = Beibehalten: { $choice }
live-leader-sees = Ist eine Runde geschlossen, sehen dein Tisch und die Leitung, was du gewählt hast. Die Auswertung zeigt es allen.
live-name-needed = Gib einen Namen ein.
live-name-taken = Hier heißt schon jemand „{ $name }“. Häng einen Buchstaben an. Bist du das selbst, lass dich von der Leitung wieder hereinlassen.
live-no-seat = Alle Firmen sind vergeben
live-no-seat-about = Der Markt hat vor dir begonnen. Du bekommst eine Firma, wenn eine frei wird, und im nächsten Markt. Berate so lange jemanden neben dir.
live-outlook = Gewinn: { $outlook }
live-over = Der Markt ist vorbei
live-profit = Gewinn
live-sales = Absatz
live-slipped = Durch ein Versehen lag deine letzte Wahl einen Schritt daneben.
live-step-out = Strategien bauen
live-taken-over = Du hast diese Firma vom Computer übernommen, mit ihrem bisherigen Gewinn.
live-wait = Die Leitung öffnet die nächste.
live-welcome = Du bist dabei, { $name }
live-welcome-about = Du wirst eine Firma führen. Lass diese Seite offen: Sie zeigt die erste Runde von selbst.
live-whereabouts = { $name } · Firma { $firm } an Tisch { $table }
live-your-choice = Deine Wahl
live-your-name = Dein Name
live-your-name-about = Alle sehen ihn. Ein Vorname genügt, oder ein erfundener Firmenname.
live-your-profit = Gewinn in Runde { $round }

## Afterwards

live-final-profit = Dein Gewinn
live-latecomers = Nach dem Start eine Firma übernommen, samt ihren früheren Runden: { $names }.
live-next-slide = Nächste Folie
live-open-rule = Unter „Bauen“ öffnen
live-own-pages = Meine zwei Seiten als PDF
live-put-away = Auswertung schließen
live-rank = Dein Platz im Raum
live-slide-shown = Beamer: { $number } von { $all }
live-strategy-of = Strategie von { $name }
live-working = Der Markt ist vorbei. Die Auswertung entsteht …
