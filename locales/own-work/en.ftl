deleted-work = { $count ->
    [one] What one team has built in the browser
   *[other] What { $count } teams have built in the browser
}
team-folder-erased = This team is no longer in the class
team-folder-full = Your team has room for { $megabytes } MB in { $files } files, and that is used up. Delete a strategy that you no longer need
team-output-too-large = Your team has room for { $megabytes } MB of results and prints, and this needs more
team-room-used-up = Your team has room for { $megabytes } MB in { $files } files of this kind, and that is used up
