script-too-deep-here = Die Funktionen und Klammern des Skripts sind für diesen Browser zu tief verschachtelt. Mach es einfacher oder nimm das installierte Programm.
