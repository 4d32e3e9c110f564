format: 1
begin:
  name: {en: Wanderers, de: Wanderer}
  size: 5
  start: {first: home row, second: home row}
  moves: [step]
  ends:
    - lose: no-move
  longest: 60
goal: {most-draws: 15, least-length: 8, keep: start}
solution:
  moves:
    - step: {directions: forward, capture: may}
  ends:
    - lose: no-move
    - win: {reach: far row}
wording:
  en: |
    name = Give it a goal
    task = These pieces wander about, and hardly anyone ever wins. Give the players something to aim for, but don’t make it too easy.
    hint-1 = Games come to an end when pieces cannot go back, or when they get fewer.
    hint-2 = Tap “in any direction”, and allow only steps forward. Let them capture, too. Then add the ending “A race”.
    learned = In a good game, every move brings the end a little closer.
  de: |
    name = Gib ihm ein Ziel
    task = Diese Steine wandern umher, und fast nie gewinnt jemand. Gib den Spielern ein Ziel, aber mach es nicht zu leicht.
    hint-1 = Spiele gehen zu Ende, wenn Steine nicht zurück können oder wenn sie weniger werden.
    hint-2 = Tippe die Richtungen an und erlaube nur Schritte nach vorn. Lass sie auch schlagen. Ergänze dann das Spielende „Ein Wettlauf“.
    learned = In einem guten Spiel bringt jeder Zug das Ende ein Stück näher.
