format: 1
order: 6
needs: [turns]
hidden-with: [boxes]
exits: [next]
example: {moves: 4 4 5 5 3, move: 1}
wording:
  en: |
    name = Resign
    sentence = Resign: give up a sure loss
    help = One of Hoyle’s Advisors. Vetoes every move if all of them lose within two plies, or lead to known losses. With “no-move: forfeit”, that gives the game up.
    because = Resign: give up a sure loss
  de: |
    name = Aufgeben
    sentence = Aufgeben: bei sicherem Verlust aufgeben
    help = Einer von Hoyles Beratern. Verbietet jeden Zug, wenn alle binnen zwei Halbzügen verlieren oder in bekannte Verluste führen. Mit „no-move: forfeit“ ist die Partie damit aufgegeben.
    because = Aufgeben: bei sicherem Verlust aufgeben
