leader-show-shown = Der Beamer zeigt die Vorführung. Unter „Turnier“ geht es weiter.
report-not-written = Der Bericht konnte nicht geschrieben werden: { $cause }
