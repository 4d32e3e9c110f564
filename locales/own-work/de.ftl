deleted-work = { $count ->
    [one] Was ein Team im Browser gebaut hat
   *[other] Was { $count } Teams im Browser gebaut haben
}
team-folder-erased = Dieses Team ist nicht mehr in der Klasse
team-folder-full = Euer Team hat Platz für { $megabytes } MB in { $files } Dateien, und der ist voll. Löscht eine Strategie, die ihr nicht mehr braucht
team-output-too-large = Euer Team hat Platz für { $megabytes } MB an Ergebnissen und Ausdrucken, und das hier braucht mehr
team-room-used-up = Euer Team hat Platz für { $megabytes } MB in { $files } Dateien dieser Art, und der ist voll
