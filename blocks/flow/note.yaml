format: 1
order: 9
comment: true
parameters:
  text: {kind: text, default: ""}
exits: []
wording:
  en: |
    name = Note
    sentence = { $text }
    help = A note for yourself or your team. It does nothing, and takes no wires.
    word-text = Text
  de: |
    name = Notiz
    sentence = { $text }
    help = Eine Notiz für dich oder dein Team. Sie tut nichts und hat keine Leitungen.
    word-text = Text
