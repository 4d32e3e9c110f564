motion = Animations
motion-off = Off
motion-on = On
