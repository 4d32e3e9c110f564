site-licences = Lizenzen
site-loading = Blöcke und Spiele laden …
site-opened-as-file =
    Diese Seite muss von einem Webserver kommen. Lege ihren Ordner auf einen Webspace, oder führe im Ordner diesen Befehl aus:

    python3 -m http.server

    Öffne dann http://localhost:8000.
site-too-old = Dieser Browser ist zu alt für playgraph, oder WebAssembly ist abgeschaltet. Du brauchst Safari 15.4, Firefox 114, Chrome oder Edge 98 oder etwas Neueres.
update-now = Jetzt aktualisieren
update-ready = Eine neue Version von playgraph ist da. Wenn du aktualisierst, bleibt deine Arbeit. Was gerade läuft, hält an, und „Rückgängig“ fängt neu an.
update-starting = Die neue Version startet …
