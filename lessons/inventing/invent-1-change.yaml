format: 1
begin:
  based-on: connect-four
  name: {en: Quick drop, de: Schnellwurf}
goal: {most-length: 14, keep: board}
solution: {line: 3}
wording:
  en: |
    name = Change one rule
    task = This is connect-four, but the break is nearly over. Change one rule so that a game is much shorter. Then play it!
    hint-1 = Under “Rules”, everything in colour can be tapped. Look at “Who wins”.
    hint-2 = Tap the 4, and choose 3. Then press “Test it”.
    learned = One number makes another game. But who wins now? “Is it a good game?” tells you.
  de: |
    name = Ändere eine Regel
    task = Das ist Vier gewinnt, aber die Pause ist gleich um. Ändere eine Regel so, dass eine Partie viel kürzer wird. Dann spiel sie!
    hint-1 = Unter „Regeln“ kannst du alles Bunte antippen. Schau bei „Wer gewinnt“.
    hint-2 = Tippe die 4 an und wähle 3. Drück dann „Testen“.
    learned = Eine Zahl macht ein anderes Spiel daraus. Aber wer gewinnt jetzt? „Ist es ein gutes Spiel?“ verrät es dir.
