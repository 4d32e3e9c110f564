guide-leaders = Für die Leitung
guide-pupils = Für Lernende
guide-trainers = Für Seminare
guides = Anleitungen
