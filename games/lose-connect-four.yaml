format: 1
based-on: connect-four
name: {en: Four loses, de: Vier verliert}
about:
  en: Whoever gets four in a row loses.
  de: Wer vier in einer Reihe hat, verliert.
ends:
  - lose: {line: 4}
