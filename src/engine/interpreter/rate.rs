//! Rates a position's moves, with whichever runner suits the program.

use super::error::RunError;
use super::program::Program;
use super::sweep::Sweeper;
use super::trace::{Recorder, Trace};
use super::turn::{Rating, Turn};
use super::walk::{Observer, Stacks, Unobserved, Walker};
use crate::engine::game::{Game, Move};

/// The memory that rating needs. Once it has grown to fit, a turn allocates nothing.
pub struct Scratch<G: Game> {
    ratings: Vec<Rating>,
    pub(super) stacks: Stacks<G>,
    reached: Vec<u64>,
}

impl<G: Game> Default for Scratch<G> {
    fn default() -> Self {
        Self {
            ratings: Vec::new(),
            stacks: Stacks { moves: Vec::new(), mocks: Vec::new(), tosses: Vec::new() },
            reached: Vec::new(),
        }
    }
}

impl<G: Game> Scratch<G> {
    /// Of the position that was rated last.
    pub fn ratings(&self) -> &[Rating] {
        &self.ratings
    }
}

impl<G: Game> Program<G> {
    /// Rates every legal move, in notation order. An error says why the strategy failed.
    pub fn rate<'s>(&self, turn: &mut Turn<'_, G>, scratch: &'s mut Scratch<G>) -> Result<&'s [Rating], RunError> {
        if self.can_sweep(turn) {
            scratch.ratings.clear();
            scratch.reached.resize(self.operations.len() + 1, 0);
            let walker = Walker::new(self, turn, &mut scratch.stacks, Unobserved);
            Sweeper::new(walker, &mut scratch.reached).rate(&mut scratch.ratings);
        } else {
            self.walk_each(turn, scratch, Unobserved)?;
        }
        Ok(&scratch.ratings)
    }

    /// The sweeper counts no steps, so even the longest way must stay within the limit.
    #[inline]
    pub(super) fn can_sweep(&self, turn: &Turn<'_, G>) -> bool {
        let Some(numbered) = turn.game.abilities().numbered_moves else { return false };
        let Some(steps) = self.longest_way else { return false };
        let fits = |moves: usize| steps.saturating_mul(moves as u64) <= self.max_steps;
        if fits(numbered.code_count()) {
            return true;
        }
        let batches = turn.game.abilities().legal_batches(&turn.state);
        fits(batches.map(|batch| batch.places.0.count_ones() as usize).sum())
    }

    /// Records how `rated` gets its score. With equal chance, that is the score of [`Program::rate`].
    pub fn trace(&self, turn: &mut Turn<'_, G>, rated: Move) -> Result<Trace, RunError> {
        let mut scratch = Scratch::default();
        let recorder = Recorder::new(&self.origins, rated);
        let recorder = self.walk_each(turn, &mut scratch, recorder)?;
        Ok(recorder
            .finish(scratch.ratings.iter().find(|rating| rating.candidate == rated).and_then(|rating| rating.score)))
    }

    pub(super) fn walk_each<O: Observer<G>>(
        &self,
        turn: &mut Turn<'_, G>,
        scratch: &mut Scratch<G>,
        observer: O,
    ) -> Result<O, RunError> {
        scratch.stacks.moves.clear();
        turn.game.legal_moves(&turn.state, &mut scratch.stacks.moves);
        scratch.ratings.clear();
        scratch.ratings.extend(scratch.stacks.moves.drain(..).map(|candidate| Rating { candidate, score: None }));
        let mut walker = Walker::new(self, turn, &mut scratch.stacks, observer);
        for rating in &mut scratch.ratings {
            rating.score = walker.rate(rating.candidate)?;
        }
        Ok(walker.observer)
    }
}
