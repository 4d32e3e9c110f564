guide-leaders = For leaders
guide-pupils = For pupils
guide-trainers = For trainers
guides = Guides
