format: 1
begin:
  name: {en: No more draws, de: Nie mehr remis}
  size: 3
  moves: [place]
  ends:
    - win: {line: 3}
goal: {most-draws: 0, least-length: 5, keep: board}
solution:
  ends:
    - win: {line: 3}
    - win: no-move
wording:
  en: |
    name = Never a draw
    task = Good players always draw at tic-tac-toe. Change it so that every game has a winner.
    hint-1 = A game is drawn when the board is full and no rule says who has won. Add such a rule.
    hint-2 = Press “Add an ending”, and choose “No move”. Should a player who cannot move win or lose? Try both.
    learned = Now somebody always wins. Is it always the same player? Mending one thing can break another.
  de: |
    name = Nie unentschieden
    task = Gute Spieler spielen bei Tic-Tac-Toe immer unentschieden. Ändere es so, dass jede Partie einen Sieger hat.
    hint-1 = Unentschieden ist, wenn das Brett voll ist und keine Regel sagt, wer gewonnen hat. Ergänze so eine Regel.
    hint-2 = Drück „Neues Spielende“ und wähle „Kein Zug mehr“. Soll gewinnen oder verlieren, wer nicht ziehen kann? Probier beides.
    learned = Jetzt gewinnt immer jemand. Ist es immer derselbe? Wer eine Sache repariert, macht manchmal eine andere kaputt.
