upload-all-over-limit = Auf einmal kannst du insgesamt bis zu { $size } hochladen.
upload-block-renamed = Du hast schon einen anderen Block „{ $block }“, darum heißt der hochgeladene „{ $new }“. Alle Strategien spielen wie vorher.
upload-left-out = Weggelassen, weil es hier nicht gebraucht wird: { $files }
upload-more-lines = Es gibt noch { $count } weitere Meldungen. Lade weniger Dateien auf einmal hoch, um sie zu sehen.
upload-none = Es wurde nichts hochgeladen. { $cause }
upload-nothing = Es wurde nichts hochgeladen, denn es ist keine Strategie dabei. Die Datei einer Strategie endet auf .yaml.
upload-numbered = { $file } gibt es hier schon mit anderem Inhalt, darum hat das Hochgeladene eine Nummer hinter dem Namen.
upload-odd-path = Der Name oder der Pfad ist zu lang oder führt aus dem Ordner hinaus.
upload-rules-apply = Es waren Hausregeln dabei. Sie gelten jetzt hier.
upload-set-aside = { $file } passt nicht zu dem, was du hier hast, und gilt darum nicht. Mit „Alle herunterladen“ bekommst du die Datei im Ordner „{ $folder }“.
upload-summary = { $strategies ->
        [0] Keine neue Strategie
        [one] 1 neue Strategie
       *[other] { $strategies } neue Strategien
    }{ $others ->
        [0] {""}
        [one] , dazu 1 weitere Sache, etwa eine Version oder ein Ergebnis
       *[other] , dazu { $others } weitere Sachen, etwa Versionen oder Ergebnisse
    }.{ $known ->
        [0] {""}
       *[other] {" "}Schon da: { $known }.
    }{ $refused ->
        [0] {""}
       *[other] {" "}Nicht hochgeladen: { $refused }.
    }
upload-too-many = Auf einmal kannst du bis zu { $count } Dateien hochladen.
upload-without-keys = Die Schlüssel des Klassenservers und die private Arbeit der Teams wurden weggelassen.
zip-damaged = Die ZIP-Datei ist beschädigt oder unvollständig. Lade sie noch einmal herunter oder erstelle sie neu.
zip-encrypted = Die ZIP-Datei hat ein Passwort. Entpack sie auf deinem Gerät und lade den Inhalt hoch.
zip-leads-out = Die ZIP-Datei enthält „{ $file }“, und das führt aus ihrem Ordner hinaus. Das ist nicht sicher.
zip-too-large = Entpackt ist die Datei zu groß. Auf einmal kannst du insgesamt bis zu { $size } hochladen.
zip-unknown-method = Die ZIP-Datei ist ungewöhnlich gepackt. Entpack sie auf deinem Gerät und lade den Inhalt hoch.
