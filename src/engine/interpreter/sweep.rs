//! The runner that takes a batch of moves at once. Each move meets its additions in the walker's order.

use super::block::{Change, Cursor, DIRECTIONS, Scores};
use super::program::{Action, Operation, Region, Shortcut, exit};
use super::turn::Rating;
use super::walk::{Unobserved, Walker};
use crate::engine::game::{Batch, Bits, Game, Move};

pub struct Sweeper<'a, G: Game> {
    walker: Walker<'a, G, Unobserved>,
    /// The moves waiting at each operation. All zero between sweeps, but for the extra last.
    reached: &'a mut [u64],
    /// Every set of moves here holds places in the batch that begins with this move.
    first: Move,
    vetoed: u64,
}

impl<'a, G: Game> Sweeper<'a, G> {
    pub fn new(walker: Walker<'a, G, Unobserved>, reached: &'a mut [u64]) -> Self {
        Self { walker, reached, first: Move(0), vetoed: 0 }
    }

    pub fn rate(mut self, ratings: &mut Vec<Rating>) {
        let game = self.walker.game;
        let at = self.walker.start;
        for batch in game.abilities().legal_batches(&at.state) {
            self.first = batch.first;
            self.vetoed = 0;
            let mut scores = [0.0; Batch::SIZE];
            self.sweep(self.walker.program.main, batch.places.0, &at, &mut scores);
            for place in batch.places {
                let score = if Bits(self.vetoed).contains(place) { None } else { Some(scores[place]) };
                ratings.push(Rating { candidate: batch.move_at(place), score });
            }
        }
        self.reached[self.walker.program.operations.len()] = 0;
    }

    #[inline(always)]
    fn batch(&self, moves: u64) -> Batch {
        Batch { first: self.first, places: Bits(moves) }
    }

    fn sweep(&mut self, region: Region, moves: u64, at: &Cursor<G>, scores: &mut Scores) {
        let program = self.walker.program;
        self.reached[region.first] = moves;
        for (here, Operation { action, targets, shortcut }) in
            (region.first..).zip(&program.operations[region.first..region.end])
        {
            let moves = std::mem::take(&mut self.reached[here]);
            if moves == 0 {
                continue;
            }
            match action {
                Action::Block(block) if let Shortcut::Tally { points, next } = shortcut => {
                    block.tally(self.walker.game, at, self.batch(moves), points, scores, &mut self.walker.run);
                    self.reached[*next] |= moves;
                }
                Action::EachDirection(pass)
                    if let Shortcut::TallyAround(points) = shortcut
                        && let Action::Block(block) = &program.operations[pass.first].action =>
                {
                    block.tally_around(self.walker.game, at, self.batch(moves), points, scores, &mut self.walker.run);
                    self.reached[targets[exit::DONE]] |= moves;
                }
                Action::Block(block) => {
                    let exits = block.run_all(self.walker.game, at, self.batch(moves), scores, &mut self.walker.run);
                    for (target, leaving) in targets.iter().zip(exits) {
                        self.reached[*target] |= leaving.0;
                    }
                }
                Action::Change(change) => self.change(moves, targets, scores, |_| *change),
                Action::Veto => self.vetoed |= moves,
                Action::EachDirection(pass) => {
                    for direction in 0..DIRECTIONS.len() as u8 {
                        self.sweep(*pass, moves & !self.vetoed, &Cursor { direction: Some(direction), ..*at }, scores);
                    }
                    self.reached[targets[exit::DONE]] |= moves & !self.vetoed;
                }
                Action::Use { graph, weight } => {
                    let theirs = self.on_its_own(*graph, moves, at);
                    self.change(moves & !self.vetoed, targets, scores, |place| Change::Add(weight * theirs[place]));
                }
                Action::InTurn(passes) => {
                    for pass in passes {
                        self.sweep(*pass, moves & !self.vetoed, at, scores);
                    }
                    self.reached[targets[passes.len()]] |= moves & !self.vetoed;
                }
                Action::Ask { graph, answer } => {
                    let theirs = self.on_its_own(*graph, moves, at);
                    for place in Bits(moves & !self.vetoed) {
                        self.reached[targets[answer.exit(theirs[place])]] |= 1 << place;
                    }
                }
                Action::Imagine | Action::TakeBack | Action::EachMove(_) | Action::Toss { .. } => {
                    self.hand_over(here, moves, at, scores)
                }
            }
        }
    }

    #[inline(always)]
    fn on_its_own(&mut self, graph: Region, moves: u64, at: &Cursor<G>) -> Scores {
        let mut scores = [0.0; Batch::SIZE];
        self.sweep(graph, moves, &Cursor { direction: None, ..*at }, &mut scores);
        scores
    }

    #[inline(always)]
    fn change(&mut self, moves: u64, targets: &[usize], scores: &mut Scores, change: impl Fn(usize) -> Change) {
        let mut failed = 0;
        for place in Bits(moves) {
            if !change(place).apply(&mut scores[place]) {
                failed |= 1 << place;
            }
        }
        self.reached[targets[exit::NEXT]] |= moves & !failed;
        self.reached[targets[exit::ERROR]] |= failed;
    }

    /// Lets the walker finish the region for each move. The region's end restores the position,
    /// so the moves meet again there.
    fn hand_over(&mut self, from: usize, moves: u64, at: &Cursor<G>, scores: &mut Scores) {
        for place in Bits(moves) {
            self.walker.run.score = scores[place];
            // The sweeper runs only programs that cannot stop for any other reason.
            if self.walker.walk(from, Cursor { current: self.batch(moves).move_at(place), ..*at }).is_err() {
                self.vetoed |= 1 << place;
            }
            scores[place] = self.walker.run.score;
        }
    }
}
