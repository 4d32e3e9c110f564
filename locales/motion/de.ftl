motion = Animationen
motion-off = Aus
motion-on = An
