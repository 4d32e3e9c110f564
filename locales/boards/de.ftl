## Boards in words

cell-box = Kästchen bei { $name }
cell-can-move = { $cell }, kann ziehen
cell-column-row = Spalte { $column }, Reihe { $row }
cell-dot = Punkt { $name }
cell-empty = leer
cell-holds = { $place }: { $content }
cell-move-here = { $cell }, hierher ziehen
cell-picked = { $cell }, aufgenommen
cell-piece = { $piece }, { $side }
cell-scored = { $cell }. { $score }: { $value }
choose-promotion = Wähle eine Figur für { $named }
draw-board-full = Das Brett ist voll, und niemand hat eine Reihe.
draw-same-boxes = Beide haben gleich viele Kästchen.
draw-same-profit = Beide haben gleich viel verdient.
look-blue = Blau
look-circle = Kreis
look-cross = Kreuz
look-red = Rot
look-yellow = Gelb
score-vetoed = Veto
targets-of = Knöpfe in „{ $picture }“
