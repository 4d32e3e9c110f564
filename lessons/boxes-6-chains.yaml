format: 1
follows: boxes-5-wait
unlocks: [long-chains]
goal:
  games: 200
  win: 90
  against:
    mascot: dragon
    colour: teal
    start: box
    nodes:
      box: {block: closes-box, exits: {yes: box-points, no: third}}
      box-points: {block: change-score, with: {value: 1000}, exits: {next: third}}
      third: {block: third-side, exits: {yes: third-points, no: long-chain}}
      third-points: {block: change-score, with: {value: -100}, exits: {next: long-chain}}
      long-chain: {block: long-chains, with: {value: 1}, exits: {yes: long-chain-points, no: long-chains}}
      long-chain-points: {block: change-score, with: {value: -30}, exits: {next: long-chains}}
      long-chains: {block: long-chains, with: {value: 2}, exits: {yes: long-chains-points}}
      long-chains-points: {block: change-score, with: {value: -30}}
solution:
  nodes:
    endgame: {exits: {yes: chain-left}}
    chain-left: {block: long-chains, with: {when: after, is: at-least, value: 1}, exits: {yes: keep-control}}
wording:
  en: |
    name = Is it worth it?
    opponent = Snip-Snap
    taunt = I keep the chains short. You pay two boxes, and get next to nothing.
    beaten = You did the sums first. How annoying.
    task = A double-deal costs two boxes. Pay that only while there is still a long chain to win.
    hint-1 = A chain is long if it has three boxes or more.
    hint-2 = Put “Long chains” between “Safe moves left” and the points. Ask for “at least” 1, and go on at “yes”.
  de: |
    name = Lohnt es sich?
    opponent = Schnipp-Schnapp
    taunt = Ich halte die Ketten kurz. Du zahlst zwei Kästchen und bekommst fast nichts.
    beaten = Du hast vorher nachgerechnet. Wie ärgerlich.
    task = Ein Doppelangebot kostet zwei Kästchen. Zahle das nur, solange es noch eine lange Kette zu gewinnen gibt.
    hint-1 = Eine Kette ist lang, wenn sie mindestens drei Kästchen hat.
    hint-2 = Setze „Lange Ketten“ zwischen „Sichere Züge“ und die Punkte. Frag nach „mindestens“ 1 und mach bei „ja“ weiter.
