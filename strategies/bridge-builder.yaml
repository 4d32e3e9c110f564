format: 1
name: Bridge Builder
game: hex
about: Plays like Roadblock, builds and saves bridges, and stands where the opponent would build one.
start: style
nodes:
  style:
    block: use-strategy
    with: {strategy: roadblock, weight: 1}
    exits: {next: detour}
  detour:
    block: goal-distance
    with: {who: opponent, points: -60}
    exits: {next: spoil}
  spoil:
    block: bridges
    with: {who: opponent, does: builds, points: 30}
    exits: {next: build}
  build:
    block: bridges
    with: {who: me, does: builds, points: 30}
    exits: {next: save}
  save:
    block: bridges
    with: {who: me, does: saves, points: 200}
