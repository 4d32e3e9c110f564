format: 1
order: 21
needs: [ventures]
parameters:
  is: {choices: [at-least, above, equal, at-most, below]}
  value: {kind: number, suggest: 25}
exits: [yes, no]
example: {move: q1, with: {value: 25}, exit: no, score: 0}
wording:
  en: |
    name = Market’s size
    sentence = Is the market { $is-word } { $value }% of its full size?
    help = The market starts small, takes off, and levels out. Everyone knows that course, but not the noise or a shock. Use this block to time your entry.
    because = the market { $exit ->
       *[yes] is
        [no] is not
      } { $is-word } { $value }% of its full size
  de: |
    name = Marktgröße
    sentence = Ist der Markt { $is-word } { $value } % seiner vollen Größe?
    help = Der Markt beginnt klein, hebt ab und flacht dann ab. Diesen Verlauf kennen alle, nicht aber das Rauschen oder einen Schock. Mit diesem Block wählst du den Zeitpunkt für deinen Einstieg.
    because = der Markt { $exit ->
       *[yes] ist
        [no] ist nicht
      } { $is-word } { $value } % seiner vollen Größe
