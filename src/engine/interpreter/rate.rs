//! Rates a position's moves, with whichever runner suits the program.

use super::error::RunError;
use super::program::Program;
use super::sweep::Sweeper;
use super::trace::{FALLBACK_POINTS, Recorder, Trace};
use super::turn::{Rating, Turn, best_moves};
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

/// Where the game has a fallback and several moves are best, the nearest to it gets a point more. Returns that move.
#[inline(always)]
fn break_tie<G: Game>(turn: &Turn<'_, G>, ratings: &mut [Rating]) -> Option<Move> {
    let game = turn.game.abilities().several_decisions?;
    best_moves(ratings).nth(1)?;
    let fallback = game.fallback(&turn.state);
    let nearest = best_moves(ratings).min_by_key(|best| best.0.abs_diff(fallback.0))?;
    *ratings.iter_mut().find(|rating| rating.candidate == nearest)?.score.as_mut()? += FALLBACK_POINTS;
    Some(nearest)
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
        break_tie(turn, &mut scratch.ratings);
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
        let is_fallback = break_tie(turn, &mut scratch.ratings) == Some(rated);
        let decisions = turn.game.abilities().several_decisions.filter(|_| is_fallback);
        let score = scratch.ratings.iter().find(|rating| rating.candidate == rated).and_then(|rating| rating.score);
        Ok(recorder.finish(score, decisions.map(|game| game.fallback_in_words(&turn.state))))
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
