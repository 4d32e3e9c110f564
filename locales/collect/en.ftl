collect = Collect hand-ins
collect-a-file = “{ $name }”
collect-a-link = A link
collect-added = { $count ->
    [one] 1 team is new.
   *[other] { $count } teams are new.
}
collect-choose-files = Choose files
collect-class-link = This is a link to a class, and no hand-in.
collect-count = { $count ->
    [0] No hand-ins
    [one] 1 hand-in
   *[other] { $count } hand-ins
}
collect-done = Done
collect-drop = Or drop files or a ZIP here.
collect-known = { $count ->
    [one] 1 was nothing new.
   *[other] { $count } were nothing new.
}
collect-link-number = Link { $number }
collect-namesake = Another team is called “{ $name }” too, so this one plays as “{ $given }”.
collect-no-link = There is no link from playgraph in this.
collect-none-yet = Teams appear here as you add them.
collect-nothing-in-file = It holds no strategy and no link.
collect-paste = Paste the teams’ links
collect-paste-about = A whole chat or mail will do, as often as you like. Each team’s newest hand-in counts.
collect-refused = { $what } was not added. { $cause }
collect-remove = Remove “{ $name }”
collect-remove-all = Remove all
collect-remove-all-about = { $count ->
    [one] The hand-in will be removed. Earlier tournaments stay.
   *[other] All { $count } hand-ins will be removed. Earlier tournaments stay.
}
collect-remove-all-now = Yes, remove all
collect-replaced = { $count ->
    [one] 1 newer version has replaced an older one.
   *[other] { $count } newer versions have replaced older ones.
}
collect-take-back = Add again
collect-take-back-named = Add “{ $name }” again
collect-too-large = A hand-in can have { $kilobytes } KB at most.
collect-tournament-name = Class tournament
collect-was-removed = You have removed “{ $name }” before.
earlier-delete-about = The games and results of { $folder } will be gone for good. Strategies and hand-ins stay.
earlier-delete-question = Delete this tournament?
rules-of-class = For everyone
rules-of-class-about = They hold in this browser, for the hand-ins, and for every team that opens your class’s link.
tables = Tables
tables-download = Download tables
tables-games = All games, as JSON lines
tables-games-about = One line for each game, with its moves.
tables-results = All results, as JSON
tables-results-about = The standings and every pairing, for your own programs.
tables-standings = Standings, as CSV
tables-standings-about = It opens in a spreadsheet.
tables-too-large = { $file } is too large to download here. The installed program can play this tournament too.
