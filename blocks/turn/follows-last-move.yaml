format: 1
order: 4
needs: [gravity]
exits: [yes, no]
example: {moves: 1 6, move: 6, exit: yes, score: 0}
wording:
  en: |
    name = On their last move?
    sentence = Is this on top of { $who ->
       *[me] my opponent’s last token
        [opponent] my last token
        [mover] the last token
      }?
    help = Asks whether this move goes into the column that was played last. Use it to follow your opponent.
    because = it { $exit ->
       *[yes] follows
        [no] does not follow
      } the last move
  de: |
    name = Auf den letzten Zug?
    sentence = Liegt das auf { $who ->
       *[me] dem letzten Stein des Gegners
        [opponent] meinem letzten Stein
        [mover] dem letzten Stein
      }?
    help = Fragt, ob dieser Zug in die Spalte geht, die zuletzt gespielt wurde. So folgst du deinem Gegner.
    because = es folgt dem letzten { $exit ->
       *[yes] Zug
        [no] Zug nicht
      }
