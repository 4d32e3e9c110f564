format: 1
begin:
  name: {en: Full house, de: Volles Haus}
  size: 4
  start: {first: light centre, second: dark centre}
  moves: [place]
  ends:
    - win: most-pieces
goal: {least-thinking: 60, keep: ends}
solution:
  takes:
    - flip: enclosed-row
wording:
  en: |
    name = Make thinking pay
    task = Whoever has the most pieces wins. But it makes no difference where you play. Add a rule that makes clever players win.
    hint-1 = Thinking pays only if some moves are better than others. How could a move cost the other player pieces?
    hint-2 = Press “Add a capture”, and choose “Enclose a row”. Try it with “captures” and with “flips”.
    learned = A game is worth learning when the player who thinks more wins more.
  de: |
    name = Denken soll sich lohnen
    task = Wer die meisten Steine hat, gewinnt. Aber es ist egal, wohin du setzt. Ergänze eine Regel, mit der kluge Spieler gewinnen.
    hint-1 = Denken lohnt sich nur, wenn manche Züge besser sind als andere. Wie könnte ein Zug den anderen Steine kosten?
    hint-2 = Drück „Neue Schlagregel“ und wähle „Reihe einschließen“. Probier es mit „schlägt“ und mit „wendet“.
    learned = Ein Spiel zu lernen lohnt sich, wenn öfter gewinnt, wer mehr nachdenkt.
