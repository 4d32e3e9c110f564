site-licences = Licences
site-loading = Loading the blocks and games …
site-opened-as-file =
    This page must come from a web server. Put its folder on any web host, or run this command in the folder:

    python3 -m http.server

    Then open http://localhost:8000.
site-too-old = This browser is too old for playgraph, or WebAssembly is switched off. You need Safari 15.4, Firefox 114, Chrome or Edge 98, or a newer one.
update-now = Update now
update-ready = A new version of playgraph is ready. If you update, your work stays. Anything that is running stops, and Undo starts afresh.
update-starting = The new version is starting …
