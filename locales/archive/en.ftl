earlier-market = The market’s loyal customers behave differently today.
earlier-players = These may play differently today: { $names }.
games-damaged = The file games.jsonl is damaged at line { $line }, so the table counts only the games before that. { $resumable ->
        [0] Restore the file from a copy.
       *[1] Restore the file from a copy, or play the rest again.
    }
note-earlier-rules = These games were played under the rules of an earlier playgraph. { $change } So no game can be added, and the replays concerned give no reasons for their moves.
results-earlier-rules = These games were played under the rules of an earlier playgraph, so none can be added. { $change } Start the tournament afresh.
results-earlier-rules-in-the-way = This folder holds games that were played under the rules of an earlier playgraph, so none can be added. { $change } Choose another folder, or add --overwrite.
results-newer-rules = These games were played under the rules of a newer playgraph. Update playgraph to open them.
results-too-large = A saved tournament’s settings and entrants may take up { $megabytes } MB at most.
saved-copy-refused = The saved copy of { $name } cannot play under today’s rules. Mend its file, and play the tournament again.
under-todays-rules = { $name } (under today’s rules)
results-entrant-changed = This folder holds games of this tournament, but { $name } has changed since they were played. Choose another folder, or add --overwrite. Opened in the window, a stopped run goes on with the strategies of its time.
results-bundled-rewritten = This folder holds the finished tournament. { $name } is or uses a bundled strategy that playgraph has rewritten since. Choose another folder, or add --overwrite.
