format: 1
order: 25
needs: [ventures]
parameters:
  what: {choices: [quality, price, advertising, capacity, loan]}
exits: [yes, no]
example: {moves: q3, move: p20, with: {what: price}, exit: yes, score: 0}
wording:
  en: |
    name = Which decision?
    sentence = Am I deciding on { $what-word }?
    help = The graph runs for all five decisions. The blocks that set one know which is theirs. Put this question before a script or a sub-strategy that is meant for only one.
    because = I { $exit ->
       *[yes] am
        [no] am not
      } deciding on { $what-word }
    word-what = Decision
    word-quality = the quality
    word-price = the price
    word-advertising = the advertising
    word-capacity = the capacity
    word-loan = the loan
  de: |
    name = Welche Entscheidung?
    sentence = Geht es gerade um { $what-word }?
    help = Der Graph läuft für alle fünf Entscheidungen. Die Blöcke, die eine festlegen, kennen ihre eigene. Setz diese Frage vor ein Skript oder eine Teilstrategie, die nur für eine gedacht ist.
    because = es geht { $exit ->
       *[yes] gerade
        [no] gerade nicht
      } um { $what-word }
    word-what = Entscheidung
    word-quality = die Qualität
    word-price = den Preis
    word-advertising = die Werbung
    word-capacity = die Kapazität
    word-loan = den Kredit
