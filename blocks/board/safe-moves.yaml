format: 1
order: 32
needs: [boxes]
parameters:
  when: {choices: [after, now]}
  is: {choices: [at-least, above, equal, at-most, below, even, odd]}
  value: {kind: whole, min: 0, max: 60, default: 1}
exits: [yes, no]
example: {moves: a1-a2, move: a1-b1, with: {is: equal, value: 56}, exit: yes, score: 0}
wording:
  en: |
    name = Safe moves left
    sentence = Is the number of safe moves { $when-word } { test }?
    test = { $is ->
        [even] { $is-word }
        [odd] { $is-word }
       *[other] { $is-word } { $value }
      }
    help = A line is safe if it neither closes a box nor draws a third side. Once none is left, somebody has to give boxes away.
    because = the number of safe moves { $when-word } { $exit ->
       *[yes] is
        [no] is not
      } { test }
    word-when = When
    word-after = after it
    word-now = now
    word-even = even
    word-odd = odd
  de: |
    name = Sichere Züge
    sentence = Ist die Zahl der sicheren Züge { $when-word } { test }?
    test = { $is ->
        [even] { $is-word }
        [odd] { $is-word }
       *[other] { $is-word } { $value }
      }
    help = Ein Strich ist sicher, wenn er weder ein Kästchen schließt noch eine dritte Seite zeichnet. Gibt es keinen mehr, muss jemand Kästchen verschenken.
    because = die Zahl der sicheren Züge { $exit ->
       *[yes] ist
        [no] ist nicht
      } { test }
    word-when = Wann
    word-after = danach
    word-now = jetzt
    word-even = gerade
    word-odd = ungerade
