format: 1
order: 9
needs: [market]
parameters:
  what: {choices: [number, left]}
  is: {choices: [at-least, above, equal, at-most, below]}
  value: {kind: number, suggest: 10}
exits: [yes, no]
example: {moves: 6 6, move: 5, with: {value: 2}, exit: yes, score: 0}
wording:
  en: |
    name = Round
    sentence = Is { $what-word } { $is-word } { $value }?
    help = Compares the round’s number, or how many rounds are left with this one. If the end is uncertain, nobody knows how many are left, and the answer is no.
    because = { $what-word } { $exit ->
       *[yes] is
        [no] is not
      } { $is-word } { $value }
    word-what = Figure
    word-number = the round
    word-left = the number of rounds left
  de: |
    name = Runde
    sentence = Ist { $what-word } { $is-word } { $value }?
    help = Vergleicht die Nummer der Runde oder die Zahl der Runden, die mit dieser noch bleiben. Ist das Ende ungewiss, kennt niemand den Rest, und die Antwort ist nein.
    because = { $what-word } { $exit ->
       *[yes] ist
        [no] ist nicht
      } { $is-word } { $value }
    word-what = Zahl
    word-number = die Runde
    word-left = die Zahl der übrigen Runden
