format: 1
game: connect-four
palette: [sudden-death, double-threat, count-threats, change-score]
begin:
  start: finish
  nodes:
    finish: {block: sudden-death, with: {points: 1000000}}
goal:
  against: random
  games: 100
  like:
    start: finish
    nodes:
      finish: {block: sudden-death, with: {points: 1000000}, exits: {next: fork}}
      fork: {block: double-threat, exits: {yes: trap}}
      trap: {block: change-score, with: {how: increase, value: 1000}}
solution:
  start: finish
  nodes:
    finish: {block: sudden-death, with: {points: 1000000}, exits: {next: fork}}
    fork: {block: count-threats, exits: {two: trap, three: trap}}
    trap: {block: change-score, with: {how: increase, value: 1000}}
wording:
  en: |
    name = Set a trap
    task = With two ways to win at once, your opponent can block only one. If you cannot win now, take every chance to make such a double threat.
    hint-1 = Ask “Double threat?” after “next”, and give points for “yes”.
    hint-2 = Select the block, and choose “Look inside” to see how it is built from simpler ones.
  de: |
    name = Eine Falle stellen
    task = Hast du zwei Wege zum Sieg, kann dein Gegner nur einen blockieren. Wenn du nicht sofort gewinnst, baue bei jeder Gelegenheit so eine Zwickmühle.
    hint-1 = Frag nach „weiter“ mit „Zwickmühle?“ und gib für „ja“ Punkte.
    hint-2 = Wähle den Block aus. „Hineinschauen“ zeigt, wie er aus einfacheren gebaut ist.
