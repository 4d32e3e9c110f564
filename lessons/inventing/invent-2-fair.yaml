format: 1
begin:
  name: {en: Three, de: Drei}
  size: 5
  moves: [place]
  ends:
    - win: {line: 3}
goal: {most-wins: 70, most-draws: 40, keep: board}
solution:
  ends:
    - lose: {line: 3}
wording:
  en: |
    name = Make it fair
    task = Whoever starts this game wins it. Try it, and find out how. Then mend it, so that both players have a chance.
    hint-1 = The first player is always one move ahead. What if being ahead were no help?
    hint-2 = Under “Who wins”, tap “wins” and choose “loses”.
    learned = Moving first helps in most games. A game is fair when that is not enough to win.
  de: |
    name = Mach es fair
    task = Wer dieses Spiel anfängt, gewinnt es. Probier aus, wie das geht. Dann repariere es, damit beide eine Chance haben.
    hint-1 = Der erste Spieler ist immer einen Zug voraus. Was wäre, wenn ihm das nichts nützt?
    hint-2 = Tippe bei „Wer gewinnt“ auf „gewinnt“ und wähle „verliert“.
    learned = Anfangen hilft in den meisten Spielen. Fair ist ein Spiel, wenn das allein nicht zum Sieg reicht.
