format: 1
order: 33
needs: [boxes]
parameters:
  when: {choices: [after, now]}
  is: {choices: [at-least, above, equal, at-most, below, even, odd]}
  value: {kind: whole, min: 0, max: 60, default: 1}
exits: [yes, no]
example: {moves: a1-b1 a2-b2 b1-c1 b2-c2 c1-d1, move: c2-d2, exit: yes, score: 0}
wording:
  en: |
    name = Long chains
    sentence = Is the number of long chains { $when-word } { test }?
    test = { $is ->
        [even] { $is-word }
        [odd] { $is-word }
       *[other] { $is-word } { $value }
      }
    help = A long chain is a row of three or more boxes with two sides each, which nobody has opened yet. A loop does not count. On 5 × 5 boxes, an even number suits the player who started.
    because = the number of long chains { $when-word } { $exit ->
       *[yes] is
        [no] is not
      } { test }
    word-when = When
    word-after = after it
    word-now = now
    word-even = even
    word-odd = odd
  de: |
    name = Lange Ketten
    sentence = Ist die Zahl der langen Ketten { $when-word } { test }?
    test = { $is ->
        [even] { $is-word }
        [odd] { $is-word }
       *[other] { $is-word } { $value }
      }
    help = Eine lange Kette ist eine Reihe aus mindestens drei Kästchen mit je zwei Seiten, die noch niemand geöffnet hat. Ein Ring zählt nicht. Bei 5 × 5 Kästchen nützt eine gerade Zahl dem, der begonnen hat.
    because = die Zahl der langen Ketten { $exit ->
       *[yes] ist
        [no] ist nicht
      } { test }
    word-when = Wann
    word-after = danach
    word-now = jetzt
    word-even = gerade
    word-odd = ungerade
