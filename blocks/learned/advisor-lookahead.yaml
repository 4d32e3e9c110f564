format: 1
order: 5
needs: [turns]
hidden-with: [boxes]
exits: [next]
example: {moves: 1 2 1 2 1, move: 5}
wording:
  en: |
    name = Lookahead
    sentence = Lookahead: no move that their reply beats
    help = One of Hoyle’s Advisors. Looks at every reply. Vetoes a move after which the opponent can win, or reach a position that is known to be won. If all moves are so, it says nothing.
    because = Lookahead: no move that their reply beats
  de: |
    name = Vorausschau
    sentence = Vorausschau: kein Zug, den ihre Antwort schlägt
    help = Einer von Hoyles Beratern. Schaut auf jede Antwort. Verbietet einen Zug, nach dem der Gegner gewinnen oder eine als gewonnen bekannte Stellung erreichen kann. Gilt das für alle Züge, schweigt er.
    because = Vorausschau: kein Zug, den ihre Antwort schlägt
