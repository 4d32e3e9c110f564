game-connect-four = Vier gewinnt
move-in-connect-four = Spalte { $name }
not-a-book = Dies ist keine Zeile eines Eröffnungsbuchs.
game-connect-four-about = Wirf Steine ein und bring zuerst vier in eine Reihe.
piece-token = ein Stein
