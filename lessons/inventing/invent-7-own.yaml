format: 1
begin:
  based-on: own-game
  name: {en: Our invention, de: Unsere Erfindung}
goal: {most-wins: 75, least-thinking: 60, all-rules-used: yes, no-doubts: yes, new: yes}
solution:
  shape: triangle
  size: 7
  ends:
    - win: {connect: [bottom, left, right]}
wording:
  en: |
    name = Your own game
    task = Now invent a game of your own, and give it a name. Change one thing at a time, and play it after each change.
    hint-1 = Keep the board small and the rules few. Mix two games that you like, or turn a rule upside down.
    hint-2 = Does the first player win too often? Make the board larger or the goal harder. Too many draws? Add an ending.
    hint-3 = One idea: under “Board”, take a triangle with 7 cells along a side. Then change “with a line” to “with a chain”.
    learned = You have invented a good game. Only people can tell whether it is fun, so let a friend play it!
  de: |
    name = Dein eigenes Spiel
    task = Erfinde jetzt ein eigenes Spiel und gib ihm einen Namen. Ändere immer nur eine Sache, und spiel es nach jeder Änderung.
    hint-1 = Nimm ein kleines Brett und wenige Regeln. Misch zwei Spiele, die du magst, oder stell eine Regel auf den Kopf.
    hint-2 = Gewinnt der erste Spieler zu oft? Mach das Brett größer oder das Ziel schwerer. Zu oft unentschieden? Ergänze ein Spielende.
    hint-3 = Eine Idee: Nimm unter „Brett“ ein Dreieck mit 7 Feldern an einer Seite. Mach dann aus „mit einer Reihe“ „mit einer Kette“.
    learned = Du hast ein gutes Spiel erfunden. Ob es Spaß macht, wissen nur Menschen. Lass es also jemanden spielen!
