format: 1
order: 2
needs: [turns]
exits: [next, nothing]
swaps-roles: [next]
example: {move: 1, exit: nothing, score: 0}
wording:
  en: |
    name = Take it back
    sentence = Take back the imagined move
    help = Undoes the last mock throw-in, so that the board and the turn are as before it. The points stay. “Nothing” means that no move was imagined.
    word-nothing = nothing
  de: |
    name = Zurücknehmen
    sentence = Nimm den Probewurf zurück
    help = Macht den letzten Probewurf rückgängig: Brett und Zugrecht sind wieder wie davor. Die Punkte bleiben. „Nichts da“ heißt, dass es keinen Probewurf gab.
    word-nothing = nichts da
