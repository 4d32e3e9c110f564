format: 1
order: 5
needs: [gravity]
parameters:
  column: {kind: whole, min: 1, max: 15, suggest: 4}
exits: [yes, no]
example: {move: 2, with: {column: 2}, exit: yes, score: 0}
wording:
  en: |
    name = Which column?
    sentence = Is this column { $column }?
    help = Asks whether this move goes into that column, counted from the left.
    because = it { $exit ->
       *[yes] is
        [no] is not
      } column { $column }
    word-column = Column
  de: |
    name = Welche Spalte?
    sentence = Ist das Spalte { $column }?
    help = Fragt, ob dieser Zug in diese Spalte geht, von links gezählt.
    because = es ist { $exit ->
       *[yes] Spalte
        [no] nicht Spalte
      } { $column }
    word-column = Spalte
