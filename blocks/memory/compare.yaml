format: 1
order: 2
parameters:
  what: {choices: [a, b, c, d, score]}
  is: {choices: [above, at-least, equal, at-most, below]}
  to: {choices: [value, a, b, c, d, score]}
  value: {kind: number, default: 0}
exits: [yes, no]
example: {move: 1, with: {what: score, is: below, value: 1}, exit: yes, score: 0}
wording:
  en: |
    name = Compare numbers
    sentence = Is { $what-word } { $is-word } { other }?
    other = { $to ->
        [value] { $value }
       *[other] { $to-word }
      }
    help = Compares a remembered number or the score with a value, or with another of them.
    because = { $what-word } { $exit ->
       *[yes] is
        [no] is not
      } { $is-word } { other }
    word-what = Number
    word-to = Compared to
    word-score = the score
    word-a = A
    word-b = B
    word-c = C
    word-d = D
  de: |
    name = Zahlen vergleichen
    sentence = Ist { $what-word } { $is-word } { other }?
    other = { $to ->
        [value] { $value }
       *[other] { $to-word }
      }
    help = Vergleicht eine gemerkte Zahl oder die Punktzahl mit einem Wert oder miteinander.
    because = { $what-word } { $exit ->
       *[yes] ist
        [no] ist nicht
      } { $is-word } { other }
    word-what = Zahl
    word-to = Verglichen mit
    word-score = die Punktzahl
    word-a = A
    word-b = B
    word-c = C
    word-d = D
