format: 1
order: 20
needs: [nine-squares, winning-lines]
parameters:
  card: {kind: whole, min: 1, max: 10, default: 1}
exits: [yes, no]
example: {moves: 1 5, move: 9, with: {card: 3}, exit: yes, score: 0}
wording:
  en: |
    name = Rule card
    sentence = Card { $card }: { $card ->
        [1] does it complete my row?
        [2] does it block their row?
        [3] opposite my last corner?
        [4] opposite their last corner?
        [5] any free square?
        [6] is it a corner?
        [7] is it the centre?
        [8] is it an edge?
        [9] an edge, if they hold opposite corners?
        [10] a corner beside my last corner?
       *[other] does it allow this square?
      }
    help = Asks whether a card allows this square. 1 completes my row, 2 blocks theirs, 3 is opposite my last corner, 4 is opposite their last corner, 5 is any square, 6 a corner, 7 the centre, 8 an edge, 9 an edge if they hold opposite corners, 10 a corner on one side with my last corner.
    because = card { $card } { $exit ->
       *[yes] allows it
        [no] does not allow it
      }
  de: |
    name = Regelkarte
    sentence = Karte { $card }: { $card ->
        [1] Macht es meine Reihe voll?
        [2] Blockiert es ihre Reihe?
        [3] Gegenüber meiner letzten Ecke?
        [4] Gegenüber ihrer letzten Ecke?
        [5] Irgendein freies Feld?
        [6] Ist es eine Ecke?
        [7] Ist es die Mitte?
        [8] Ist es ein Rand?
        [9] Rand, wenn sie Gegenecken haben?
        [10] Ecke neben meiner letzten Ecke?
       *[other] Erlaubt sie dieses Feld?
      }
    help = Fragt, ob eine Karte dieses Feld erlaubt. 1 macht meine Reihe voll, 2 blockiert die gegnerische, 3 liegt meiner letzten Ecke gegenüber, 4 der letzten Ecke des Gegners, 5 ist jedes Feld, 6 eine Ecke, 7 die Mitte, 8 ein Rand, 9 ein Rand, wenn der Gegner gegenüberliegende Ecken hat, 10 eine Ecke an derselben Seite wie meine letzte Ecke.
    because = Karte { $card } { $exit ->
       *[yes] erlaubt es
        [no] erlaubt es nicht
      }
