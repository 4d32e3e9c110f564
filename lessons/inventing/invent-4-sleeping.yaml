format: 1
begin:
  name: {en: Three or four, de: Drei oder vier}
  shape: hexagon
  size: 4
  moves: [place]
  ends:
    - lose: {line: 3}
    - win: {line: 4}
goal: {all-rules-used: yes, most-draws: 40, keep: board}
solution:
  ends:
    - win: {line: 4}
    - lose: {line: 3}
wording:
  en: |
    name = The sleeping rule
    task = One rule of this game never comes into play. Find out which, and why. Can you wake it up?
    hint-1 = “Is it a good game?” names the rule. Every line of four has a line of three in it.
    hint-2 = Where two endings hold at once, the upper one counts. Move the line of four up with its arrow.
    learned = The order of rules matters. A rule that never comes into play should be woken up or left out.
  de: |
    name = Die schlafende Regel
    task = Eine Regel dieses Spiels kommt nie zum Zug. Finde heraus, welche und warum. Kannst du sie wecken?
    hint-1 = „Ist es ein gutes Spiel?“ nennt die Regel. In jeder Viererreihe steckt eine Dreierreihe.
    hint-2 = Treffen zwei Regeln zugleich zu, gilt die obere. Schieb die Viererreihe mit ihrem Pfeil nach oben.
    learned = Auf die Reihenfolge der Regeln kommt es an. Eine Regel, die nie zum Zug kommt, weckt man oder lässt sie weg.
