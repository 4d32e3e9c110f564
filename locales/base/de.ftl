## Files, numbers and spelling

ambiguous-number = „{ $value }“ ist mehrdeutig. Meinst du { $large } oder { $small }? Schreib eines davon.
cannot-read = Das lässt sich nicht lesen: { $cause }
cannot-write = Hier lässt sich nicht speichern: { $cause }
choose-from = { $complaint } Zur Wahl stehen: { $names }.
code-too-long = Ein Skript oder Wortlaut darf nicht länger sein als die Grenze von 64 KB.
count-games = { $count ->
    [one] 1 Partie
   *[other] { $count } Partien
  }
did-you-mean = { $complaint } Meintest du „{ $name }“?
expected-list = Hier wird eine Liste erwartet, etwa [a, b].
expected-map = Hier werden Einträge der Form „Schlüssel: Wert“ erwartet.
expected-word = Hier wird ein einzelnes Wort oder eine Zahl erwartet.
false-punctuation = In dieser Zeile steht das Zeichen „{ $found }“ ({ $code }), das nur wie „{ $meant }“ aussieht. Tipp es mit lateinischer Tastatur neu.
file-empty = Die Datei ist leer.
file-not-text = Das ist keine Textdatei. Speichere sie als reinen Text in UTF-8.
file-too-large = Die Datei ist größer als die Grenze von 2 MB.
file-wiped = Die Datei ist beschädigt: Sie enthält nur Nullbytes.
format-too-new = Die Datei hat Format { $found }, dieses playgraph kennt nur Format { $known }. Installiere ein neueres playgraph.
io-denied = Es ist geschützt oder in einem anderen Programm geöffnet. Prüf deine Rechte oder schließ es dort.
io-full = Der Datenträger ist voll. Schaff Platz oder wähl ein anderes Laufwerk.
io-is-folder = Das ist ein Ordner, keine Datei.
io-not-folder = An der Stelle eines Ordners liegt eine Datei.
io-not-found = Diese Datei oder diesen Ordner gibt es nicht.
io-other = { $detail }.
key-twice = „{ $key }“ kommt doppelt vor.
missing-key = „{ $key }“ fehlt.
new = Neu
not-a-number = „{ $value }“ ist keine Zahl.
not-whole = „{ $value }“ ist keine ganze Zahl von { $least } bis { $most }.
searching = Wird gelöst: bisher { $millions } Millionen Stellungen …
unknown-block = Unbekannter Block „{ $name }“.
unknown-choice = „{ $value }“ steht nicht zur Wahl.
unknown-key = Unbekannter Schlüssel „{ $key }“.
verbatim = { $words }
veto = verboten
wording-syntax = Der Wortlaut ist kein gültiges Fluent: { $detail }
wording-too-deep = Der Wortlaut überschreitet die Grenze von { $limit } öffnenden Klammern.
wording-too-intricate = Der Wortlaut von „{ $key }“ ist zu verschachtelt. Nimm keine doppelten Klammern, wähle nur nach einer Variablen, und halte Zahlen und Argumente kurz.
yaml-alias-too-large = Die Aliase der Datei ergeben mehr als die Grenze von 2 MB.
yaml-key-not-word = Ein Schlüssel muss ein Wort sein, keine Liste oder Zuordnung.
yaml-key-too-long = Ein Schlüssel ist länger als die Grenze von { $limit } Bytes.
yaml-syntax = Das ist kein gültiges YAML: { $detail }. Prüfe die Einrückung, die Klammern und ob nach jedem Doppelpunkt ein Leerzeichen steht. Text mit Doppelpunkt braucht Anführungszeichen.
yaml-too-deep = Die Datei ist tiefer verschachtelt als die Grenze von { $limit } Ebenen.
yaml-two-documents = Hier beginnt ein zweites Dokument. Jedes gehört in eine eigene Datei.
