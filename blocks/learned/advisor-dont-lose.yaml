format: 1
order: 3
needs: [turns]
hidden-with: [boxes]
exits: [next]
example: {moves: 4, move: 4, exit: next, score: 0}
wording:
  en: |
    name = Don’t Lose
    sentence = Don’t Lose: no move that loses
    help = One of Hoyle’s Advisors. Vetoes a move that loses at once, or leads to a position that it has learned is lost. If all moves do, it says nothing.
    because = Don’t Lose: no move that loses
  de: |
    name = Nicht verlieren
    sentence = Nicht verlieren: kein Zug, der verliert
    help = Einer von Hoyles Beratern. Verbietet einen Zug, der sofort verliert oder in eine Stellung führt, die es als verloren gelernt hat. Gilt das für alle Züge, schweigt er.
    because = Nicht verlieren: kein Zug, der verliert
