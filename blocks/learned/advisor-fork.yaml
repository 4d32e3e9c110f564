format: 1
order: 8
needs: [turns, lines]
parameters:
  points: {kind: number, default: 60}
exits: [next]
example: {moves: 4 4 5 5, move: 3, exit: next, score: 0}
wording:
  en: |
    name = Fork
    sentence = Fork: make forks, allow none ({ $points })
    help = One of Hoyle’s Advisors. Votes for a move that makes two threats at once, and against one that lets the opponent do so. It sees only the kinds of fork that it has seen win. A vote is worth up to its points.
    because = Fork: make forks, allow none
  de: |
    name = Gabel
    sentence = Gabel: Gabeln bauen, keine zulassen ({ $points })
    help = Einer von Hoyles Beratern. Stimmt für einen Zug mit zwei Drohungen zugleich und gegen einen, der das dem Gegner erlaubt. Er sieht nur Arten von Gabeln, die er hat gewinnen sehen. Eine Stimme zählt bis zu seinen Punkten.
    because = Gabel: Gabeln bauen, keine zulassen
