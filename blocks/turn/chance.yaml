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
    help = Says yes that many times in a hundred, drawn anew for every move. It makes a strategy harder to see through.
    because = { $exit ->
       *[yes] luck said yes
        [no] luck said no
      }
    word-percent = Per cent
  de: |
    name = Zufall
    sentence = Habe ich Glück? ({ $percent } von 100)
    help = Sagt in so vielen von hundert Fällen ja und würfelt für jeden Zug neu. So ist eine Strategie schwerer zu durchschauen.
    because = { $exit ->
       *[yes] der Zufall sagte ja
        [no] der Zufall sagte nein
      }
    word-percent = Prozent
