format: 1
name: Line Builder
game: any
about: Plays like Planner, builds open lines, and spoils those of the opponent.
start: plan
nodes:
  plan:
    block: use-strategy
    with: {strategy: planner, weight: 1}
    exits: {next: my-ones}
  my-ones:
    block: open-lines
    with: {who: me, tokens: 1, points: 10}
    exits: {next: my-twos}
  my-twos:
    block: open-lines
    with: {who: me, tokens: 2, points: 50}
    exits: {next: my-threes}
  my-threes:
    block: open-lines
    with: {who: me, tokens: 3, points: 200}
    exits: {next: their-ones}
  their-ones:
    block: open-lines
    with: {who: opponent, tokens: 1, points: 8}
    exits: {next: their-twos}
  their-twos:
    block: open-lines
    with: {who: opponent, tokens: 2, points: 40}
    exits: {next: their-threes}
  their-threes:
    block: open-lines
    with: {who: opponent, tokens: 3, points: 150}
