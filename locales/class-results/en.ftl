leader-show-shown = The projector has the show. Turn its slides under Tournament.
report-not-written = The report could not be written: { $cause }
