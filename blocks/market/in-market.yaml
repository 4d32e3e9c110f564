format: 1
order: 20
needs: [ventures]
exits: [yes, no]
example: {moves: q3 p52 a12000 c200 b0 q5 p78 a12000 c200 b0, move: q1, exit: yes, score: 0}
wording:
  en: |
    name = In the market?
    sentence = Am I in the market?
    help = Asks whether I had any capacity last quarter. Before the first quarter, nobody is in the market.
    because = I { $exit ->
       *[yes] am
        [no] am not
      } in the market
  de: |
    name = Im Markt?
    sentence = Bin ich im Markt?
    help = Fragt, ob ich im letzten Quartal Kapazität hatte. Vor dem ersten Quartal ist niemand im Markt.
    because = ich { $exit ->
       *[yes] bin
        [no] bin nicht
      } im Markt
