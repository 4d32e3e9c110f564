link-damaged = Dieser Link ist abgeschnitten oder wurde verändert. Kopiere ihn ganz oder lass ihn dir noch einmal schicken.
link-too-large = In einen Link passen höchstens { $megabytes } MB, wie in eine Datei.
link-kind-too-new = Dieser Link stammt aus einem neueren playgraph. Aktualisiere deins, um ihn zu öffnen.
