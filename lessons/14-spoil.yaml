format: 1
follows: 13-lines
goal:
  games: 50
  opening: 2
  win: 70
  against:
    mascot: bear
    colour: orange
    start: finish
    nodes:
      finish: {block: sudden-death, exits: {next: danger}}
      danger: {block: would-win, with: {who: opponent}, exits: {yes: danger-points, no: fork}}
      danger-points: {block: change-score, with: {value: 10000}, exits: {next: fork}}
      fork: {block: double-threat, exits: {yes: fork-points, no: distance}}
      fork-points: {block: change-score, with: {value: 2000}, exits: {next: distance}}
      distance: {block: center-distance, with: {points: -20}, exits: {next: threats}}
      threats: {block: count-threats, exits: {one: threats-points, two: threats-points, three: threats-points, none: their-two}}
      threats-points: {block: change-score, with: {value: 100}, exits: {next: their-two}}
      their-two: {block: open-lines, with: {who: opponent, tokens: 2, points: 500}, exits: {next: their-neighbours}}
      their-neighbours: {block: neighbours, with: {who: opponent, points: 10}, exits: {next: odd}}
      odd: {block: row-is, with: {row: odd}, exits: {yes: odd-points}}
      odd-points: {block: change-score, with: {value: 50}}
solution:
  nodes:
    my-two: {exits: {next: their-two}}
    their-two: {block: open-lines, with: {who: opponent, tokens: 2, points: 100}, exits: {next: friends}}
wording:
  en: |
    name = Spoil their plans
    opponent = Bella Builder
    taunt = You build over there, I build over here. Guess who finishes first.
    beaten = My lovely lines! There is one of your tokens in every one.
    task = Bella has open lines too. One token of yours in such a line spoils it for good.
    hint-1 = The best places help you and hinder her at the same time.
    hint-2 = Add a second “Open lines” after the first: 100 points for each line with 2 tokens of “my opponent”.
  de: |
    name = Durchkreuze ihre Pläne
    opponent = Bella Baumeister
    taunt = Du baust dort, ich baue hier. Rate mal, wer zuerst fertig ist.
    beaten = Meine schönen Reihen! In jeder steckt ein Stein von dir.
    task = Auch Bella hat offene Reihen. Ein einziger Stein von dir verdirbt so eine Reihe für immer.
    hint-1 = Die besten Felder helfen dir und stören sie zugleich.
    hint-2 = Setze ein zweites „Offene Reihen“ hinter das erste: 100 Punkte je Reihe mit 2 Steinen, bei „Wer“ steht „mein Gegner“.
