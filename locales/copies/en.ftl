all-has-copy = Nothing here is waiting to be downloaded.
browser-may-clear = Your work is saved only in this browser, on this device. A browser may clear it without asking, for example when space runs out, or when you have not been here for a week. A download is a copy that stays.
delete-results = Delete results …
delete-results-about = The results of all tournaments, their reports and your prints will be gone from this browser. Strategies and hand-ins stay.
delete-results-question = Delete all results?
how-to-bring-back = To bring it back, drop the ZIP file on this page, or choose “Upload” in “My strategies”. Unpacked, it opens in the installed program.
keep-work = Keep your work
no-copy-yet = { $about } · no copy yet
only-in-browser = This has no copy outside the browser yet:
remove-everything = Remove everything …
remove-everything-about = All strategies, lessons, hand-ins and results will be gone from this browser, also those of others who use it. This cannot be undone. Files that you have downloaded stay on the device.
remove-everything-question = Remove everything from this browser?
remove-for-good = Remove for good
results-deleted = The results are deleted.
storage-full = playgraph's room in this browser is full. It holds { $megabytes } MB in up to { $files } files. Delete strategies that you no longer need, or press the download arrow in the top bar and delete results
storage-used = playgraph uses { $used } of its { $most } in this browser. It can keep up to { $files } files.
uncopied-blocks = { $count ->
        [one] 1 block of your own
       *[other] { $count } blocks of your own
    }
uncopied-hand-ins = { $count ->
        [one] 1 hand-in
       *[other] { $count } hand-ins
    }
uncopied-lab = Your work in the Lab
uncopied-lessons = The lessons that you have solved
uncopied-results = { $count ->
        [one] The results of 1 tournament
       *[other] The results of { $count } tournaments
    }
uncopied-rules = The rules for tournaments
uncopied-strategies = { $count ->
        [one] 1 strategy
       *[other] { $count } strategies
    }
uncopied-versions = { $count ->
        [one] 1 version
       *[other] { $count } versions
    }
without-copy = No copy: { $count }
