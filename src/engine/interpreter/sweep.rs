//! The runner that takes all moves at once. Each move meets its additions in the walker's order.

use super::Rating;
use super::block::{Change, Cursor, DIRECTIONS, Scores};
use super::program::{Action, Operation, Region, Shortcut, exit};
use super::walk::{Unobserved, Walker};
use crate::engine::game::{Game, Move, MoveSet};

pub struct Sweeper<'a, G: Game> {
    walker: Walker<'a, G, Unobserved>,
    /// The moves waiting at each operation. All zero between sweeps, but for the extra last.
    reached: &'a mut [u64],
    vetoed: u64,
}

impl<'a, G: Game> Sweeper<'a, G> {
    pub fn new(walker: Walker<'a, G, Unobserved>, reached: &'a mut [u64]) -> Self {
        Self { walker, reached, vetoed: 0 }
    }

    pub fn rate(mut self, moves: MoveSet, ratings: &mut Vec<Rating>) {
        let mut scores = [0.0; 64];
        let at = self.walker.start;
        self.sweep(self.walker.program.main, moves.0, &at, &mut scores);
        for place in moves {
            let score = (self.vetoed & (1 << place) == 0).then_some(scores[place]);
            ratings.push(Rating { candidate: Move::at(place), score });
        }
        self.reached[self.walker.program.operations.len()] = 0;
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
                    block.tally(self.walker.game, at, MoveSet(moves), points, scores, &mut self.walker.run);
                    self.reached[*next] |= moves;
                }
                Action::EachDirection(pass)
                    if let Shortcut::TallyAround(points) = shortcut
                        && let Action::Block(block) = &program.operations[pass.first].action =>
                {
                    block.tally_around(self.walker.game, at, MoveSet(moves), points, scores, &mut self.walker.run);
                    self.reached[targets[exit::DONE]] |= moves;
                }
                Action::Block(block) => {
                    let exits = block.run_all(self.walker.game, at, MoveSet(moves), scores, &mut self.walker.run);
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
                    passes.iter().for_each(|pass| self.sweep(*pass, moves & !self.vetoed, at, scores));
                    self.reached[targets[passes.len()]] |= moves & !self.vetoed;
                }
                Action::Ask { graph, answer } => {
                    let theirs = self.on_its_own(*graph, moves, at);
                    MoveSet(moves & !self.vetoed)
                        .for_each(|place| self.reached[targets[answer.exit(theirs[place])]] |= 1 << place);
                }
                Action::Imagine | Action::TakeBack | Action::EachMove(_) | Action::Toss { .. } => {
                    self.hand_over(here, moves, at, scores)
                }
            }
        }
    }

    #[inline(always)]
    fn on_its_own(&mut self, graph: Region, moves: u64, at: &Cursor<G>) -> Scores {
        let mut scores = [0.0; 64];
        self.sweep(graph, moves, &Cursor { direction: None, ..*at }, &mut scores);
        scores
    }

    #[inline(always)]
    fn change(&mut self, moves: u64, targets: &[usize], scores: &mut Scores, change: impl Fn(usize) -> Change) {
        let mut failed = 0;
        for place in MoveSet(moves) {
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
        for place in MoveSet(moves) {
            self.walker.run.score = scores[place];
            // The sweeper runs only programs that cannot stop for any other reason.
            if self.walker.walk(from, Cursor { current: Move::at(place), ..*at }).is_err() {
                self.vetoed |= 1 << place;
            }
            scores[place] = self.walker.run.score;
        }
    }
}
