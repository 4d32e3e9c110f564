format: 1
follows: 12-around
unlocks: [open-lines]
goal:
  games: 100
  opening: 2
  win: 50
  against:
    mascot: pig
    colour: green
    start: finish
    nodes:
      finish: {block: sudden-death, exits: {next: danger}}
      danger: {block: would-win, with: {who: opponent}, exits: {yes: danger-points, no: distance}}
      danger-points: {block: change-score, with: {value: 10000}, exits: {next: distance}}
      distance: {block: center-distance, with: {points: 500}, exits: {next: their-two}}
      their-two: {block: open-lines, with: {who: opponent, tokens: 2, points: 500}, exits: {next: their-tower}}
      their-tower: {block: pattern, with: {pattern: x/t/t}, exits: {yes: their-tower-points, no: my-neighbours}}
      their-tower-points: {block: change-score, with: {value: 50}, exits: {next: my-neighbours}}
      my-neighbours: {block: neighbours, with: {who: me, points: 20}, exits: {next: my-one}}
      my-one: {block: open-lines, with: {who: me, tokens: 1, points: -10}}
solution:
  nodes:
    near: {exits: {next: my-two}}
    my-two: {block: open-lines, with: {who: me, tokens: 2, points: 100}, exits: {next: friends}}
wording:
  en: |
    name = Room for four
    opponent = Hedda Hedge
    taunt = Huddle together as much as you like. I have fenced you in already.
    beaten = You found the only holes in my hedge.
    task = Neighbours are no use where four can never fit. Give points for lines that you can still complete.
    hint-1 = A line of four cells is open while your opponent has no token in it.
    hint-2 = Put “Open lines” into the wire after “Distance from centre”: 100 points for each line with 2 of yours.
  de: |
    name = Platz für vier
    opponent = Hedda Hecke
    taunt = Drängelt euch ruhig zusammen. Ich habe euch längst eingezäunt.
    beaten = Du hast die einzigen Löcher in meiner Hecke gefunden.
    task = Nachbarn nützen nichts, wo nie vier hinpassen. Gib Punkte für Reihen, die du noch vollenden kannst.
    hint-1 = Eine Reihe aus vier Feldern ist offen, solange dein Gegner keinen Stein darin hat.
    hint-2 = Setze „Offene Reihen“ in die Leitung hinter „Abstand zur Mitte“: 100 Punkte je Reihe mit 2 deiner Steine.
