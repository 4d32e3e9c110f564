format: 1
order: 23
needs: [ventures]
parameters:
  what: {choices: [capacity-used, lost-sales, growth, share, awareness]}
  is: {choices: [at-least, above, equal, at-most, below]}
  value: {kind: number, suggest: 90}
exits: [yes, no]
example: {moves: q3 p52 a12000 c200 b0 q5 p78 a12000 c200 b0, move: q1, with: {what: share, value: 60}, exit: yes, score: 0}
wording:
  en: |
    name = My sales
    sentence = Was { $what-word } { $is-word } { $value }%?
    help = Compares a figure of last quarter with a percentage. Lost sales are the share of my demand that I had no capacity for. Growth is that of my sales since the quarter before. Where there is no such figure yet, the answer is no.
    because = { $what-word } { $exit ->
       *[yes] was
        [no] was not
      } { $is-word } { $value }%
    word-what = Figure
    word-capacity-used = my use of capacity
    word-lost-sales = my share of lost sales
    word-growth = my growth in sales
    word-share = my market share
    word-awareness = the share who know me
  de: |
    name = Mein Absatz
    sentence = War { $what-word } { $is-word } { $value } %?
    help = Vergleicht eine Kennzahl des letzten Quartals mit einer Prozentzahl. Entgangener Absatz ist der Teil meiner Nachfrage, für den die Kapazität fehlte. Wachstum ist das meines Absatzes seit dem Quartal davor. Gibt es die Kennzahl noch nicht, ist die Antwort nein.
    because = { $what-word } { $exit ->
       *[yes] war
        [no] war nicht
      } { $is-word } { $value } %
    word-what = Kennzahl
    word-capacity-used = meine Auslastung
    word-lost-sales = mein entgangener Absatz
    word-growth = mein Absatzwachstum
    word-share = mein Marktanteil
    word-awareness = meine Bekanntheit
