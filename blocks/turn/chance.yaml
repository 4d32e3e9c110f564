format: 1
order: 5
chance: true
parameters:
  percent: {kind: whole, min: 0, max: 100, default: 50}
exits: [yes, no]
example: {move: 1, with: {percent: 100}, exit: yes, score: 0}
wording:
  en: |
    name = Chance
    sentence = Am I lucky? ({ $percent } in 100)
    help = Says yes that many times in a hundred, which makes a strategy harder to see through. If it chooses between rules, one toss holds for the whole turn. If it only hands out points or a veto, or stands in a loop, it is tossed anew each time.
    because = { $exit ->
       *[yes] luck said yes
        [no] luck said no
      }
    word-percent = Per cent
  de: |
    name = Zufall
    sentence = Habe ich Glück? ({ $percent } von 100)
    help = Sagt in so vielen von hundert Fällen ja. So ist eine Strategie schwerer zu durchschauen. Wählt er zwischen Regeln, gilt ein Wurf für alle möglichen Züge. Verteilt er nur Punkte oder ein Verbot, oder steht er in einer Schleife, wird jedes Mal neu gewürfelt.
    because = { $exit ->
       *[yes] der Zufall sagte ja
        [no] der Zufall sagte nein
      }
    word-percent = Prozent
