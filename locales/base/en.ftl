## Files, numbers and spelling

ambiguous-number = “{ $value }” is ambiguous. Do you mean { $large } or { $small }? Type one of these.
cannot-read = Cannot read this: { $cause }
cannot-write = Cannot save here: { $cause }
choose-from = { $complaint } Choose from: { $names }.
code-too-long = A script or a wording may be no longer than the limit of 64 KB.
count-games = { $count ->
    [one] 1 game
   *[other] { $count } games
  }
did-you-mean = { $complaint } Did you mean “{ $name }”?
expected-list = Expected a list here, such as [a, b].
expected-map = Expected entries of the form “key: value” here.
expected-word = Expected a single word or number here.
false-punctuation = This line has the character “{ $found }” ({ $code }), which only looks like “{ $meant }”. Type it again with the keyboard set to Latin letters.
file-empty = The file is empty.
file-not-text = This is not a text file. Save it as plain text, in UTF-8.
file-too-large = The file is larger than the limit of 2 MB.
file-wiped = The file is damaged: it holds only zero bytes.
format-too-new = The file has format { $found }, and this playgraph knows only format { $known }. Install a newer playgraph.
io-denied = It is protected, or open in another program. Check your rights, or close it there.
io-full = The disk is full. Make room, or choose another drive.
io-is-folder = This is a folder, not a file.
io-not-folder = A file is in the place of a folder.
io-not-found = There is no such file or folder.
io-other = { $detail }.
key-twice = “{ $key }” is given twice.
missing-key = “{ $key }” is missing.
new = New
not-a-number = “{ $value }” is not a number.
not-whole = “{ $value }” is not a whole number from { $least } to { $most }.
searching = Solving: { $millions } million positions so far …
unknown-block = Unknown block “{ $name }”.
unknown-choice = “{ $value }” is not one of the choices.
unknown-key = Unknown key “{ $key }”.
verbatim = { $words }
veto = veto
wording-syntax = The wording is not valid Fluent: { $detail }
wording-too-deep = The wording is past the limit of { $limit } opening brackets.
wording-too-intricate = The wording of “{ $key }” is too intricate. Use no double braces, choose only by a variable, and keep numbers and arguments short.
yaml-alias-too-large = The file’s aliases expand to more than the size limit of 2 MB.
yaml-key-not-word = A key must be a word, not a list or a map.
yaml-key-too-long = A key is longer than the limit of { $limit } bytes.
yaml-syntax = This is not valid YAML: { $detail }. Check the indentation, the brackets, and that a space follows each colon. Text with a colon in it needs quotes.
yaml-too-deep = The file is nested deeper than the limit of { $limit } levels.
yaml-two-documents = A second document begins here. Put each in a file of its own.
