//! Compiles a checked strategy once, and rates moves with it.
//!
//! One [`Program`] has two runners that give the same scores bit for bit. The walker takes one
//! move at a time, handles every block, counts steps and can record a [`Trace`]. The sweeper
//! visits each operation once with the set of moves that reached it, and hands a move to the
//! walker where its imagined position parts from the others'.

mod block;
mod compile;
mod error;
mod fuse;
mod options;
mod program;
#[cfg(test)]
mod reference;
mod scripted;
mod sweep;
#[cfg(test)]
mod tests;
mod trace;
mod walk;

pub use block::{
    Block, BlockMaker, Change, Cursor, DIRECTIONS, Exits, Points, Run, Scores, Stop, Who, about_position, comparison,
    question, scoring, split, yes_or_no,
};
pub use error::RunError;
pub use program::Program;
pub use trace::{Step, Trace};

use crate::base::chance::Chance;
use crate::engine::game::{Game, Move, Playthrough};
// OLD: import it in tests.rs
#[cfg(test)]
use crate::base::text::Text;
use sweep::Sweeper;
use trace::Recorder;
use walk::{Observer, Stacks, Unobserved, Walker};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub candidate: Move,
    /// `None` is a veto.
    pub score: Option<f64>,
}

/// The moves with the highest score. There are none if all are vetoed.
pub fn best_moves(ratings: &[Rating]) -> impl Iterator<Item = Move> + Clone {
    let best = ratings
        .iter()
        .filter_map(|rating| rating.score)
        .fold(f64::NEG_INFINITY, |best, score| if score > best { score } else { best });
    ratings.iter().filter(move |rating| rating.score == Some(best)).map(|rating| rating.candidate)
}

/// The moves that a strategy might play: the best ones, or all if all are vetoed.
pub fn possible_moves(ratings: &[Rating]) -> Vec<Move> {
    let best: Vec<Move> = best_moves(ratings).collect();
    if best.is_empty() { ratings.iter().map(|rating| rating.candidate).collect() } else { best }
}

/// The memory that rating needs. Once it has grown to fit, a turn allocates nothing.
pub struct Scratch<G: Game> {
    ratings: Vec<Rating>,
    stacks: Stacks<G>,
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

/// The position to rate, as its mover may see it.
pub struct Turn<'a, G: Game> {
    pub game: &'a G,
    pub state: G::State,
    pub last: Option<Move>,
    pub chance: &'a mut Chance,
}

impl<G: Game> Program<G> {
    /// Rates every legal move, in notation order. An error says why the strategy failed.
    pub fn rate<'s>(&self, turn: &mut Turn<'_, G>, scratch: &'s mut Scratch<G>) -> Result<&'s [Rating], RunError> {
        // Where even the longest way stays within the limit, steps need no counting.
        let is_safe = |count: u64| self.longest_way.is_some_and(|steps| steps.saturating_mul(count) <= self.max_steps);
        match turn.game.move_set(&turn.state).filter(|moves| is_safe(64) || is_safe(moves.0.count_ones().into())) {
            Some(moves) => {
                scratch.ratings.clear();
                scratch.reached.resize(self.operations.len() + 1, 0);
                let walker = Walker::new(self, turn, &mut scratch.stacks, Unobserved);
                Sweeper::new(walker, &mut scratch.reached).rate(moves, &mut scratch.ratings);
            }
            None => self.walk_each(turn, scratch, Unobserved).map(drop)?,
        }
        Ok(&scratch.ratings)
    }

    /// Records how `rated` gets its score. With equal chance, that is the score of [`Program::rate`].
    pub fn trace(&self, turn: &mut Turn<'_, G>, rated: Move) -> Result<Trace, RunError> {
        let mut scratch = Scratch::default();
        let recorder = Recorder::new(&self.origins, rated);
        let recorder = self.walk_each(turn, &mut scratch, recorder)?;
        Ok(recorder
            .finish(scratch.ratings.iter().find(|rating| rating.candidate == rated).and_then(|rating| rating.score)))
    }

    fn walk_each<O: Observer<G>>(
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

impl<'a, G: Game> Turn<'a, G> {
    pub fn next_in(game: &'a G, course: &Playthrough<G>, chance: &'a mut Chance) -> Self {
        let state = game.view(course.state());
        // Where the view hides something, the last move would give it away.
        let last = course.moves().last().copied().filter(|_| state == *course.state());
        Self { game, state, last, chance }
    }
}
