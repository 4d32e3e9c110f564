## The class server: Play

study-go = Zur Studie
study-leave = Frei spielen
study-next = Nächste Partie
