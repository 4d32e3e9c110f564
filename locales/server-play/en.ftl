## The class server: Play

study-go = Go to the study
study-leave = Play as you like
study-next = Next game
