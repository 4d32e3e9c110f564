//! A game's players, for callers that are not generic.

use super::decision::{Decision, Thought};
use super::loss_search::LossSearch;
use super::record::Fixture;
use super::referee::ReadyPlayers;
use super::spec::PlayerSpec;
use crate::base::chance::{Chance, Seed};
use crate::base::job::Job;
use crate::base::limits;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, Seat};
use crate::engine::interpreter::{Rating, RunError, Trace};
use crate::engine::search::Sliced;
use crate::engine::strategy::check::Checked;

/// The most that one move may cost to be worked out again.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub steps: u64,
    pub simulations: u32,
}

impl Effort {
    pub const ANY: Self = Self { steps: limits::STEPS, simulations: limits::SIMULATIONS };
}

/// Why a player has nothing to say about a position.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayerError {
    /// It cannot play this game, for the reason in the words.
    NotAdmitted(Text),
    GameOver,
    Failed(RunError),
    /// Its tosses can fall in more ways than are worth trying.
    TooManyTosses,
}

impl PlayerError {
    pub fn is_out_of_steps(&self) -> bool {
        matches!(self, Self::Failed(RunError::TooManySteps { .. }))
    }
}

impl From<RunError> for PlayerError {
    fn from(error: RunError) -> Self {
        Self::Failed(error)
    }
}

impl From<PlayerError> for Text {
    fn from(error: PlayerError) -> Self {
        match error {
            PlayerError::NotAdmitted(reason) => reason,
            PlayerError::GameOver => text!("game-is-over"),
            PlayerError::Failed(error) => error.into(),
            PlayerError::TooManyTosses => text!("too-many-tosses"),
        }
    }
}

/// Positions go by the moves that led to them.
pub trait Players: Send + Sync {
    /// Says why the player cannot play this game, if it cannot.
    fn admit(&self, spec: &PlayerSpec) -> Result<(), Text>;

    /// A finished game has no moves to rate.
    fn ratings_with(
        &self,
        strategy: &Checked,
        moves: &[Move],
        chance: Chance,
        max_steps: u64,
    ) -> Result<Vec<Rating>, PlayerError>;

    fn ratings(
        &self,
        strategy: &Checked,
        moves: &[Move],
        seed: Seed,
        max_steps: u64,
    ) -> Result<Vec<Rating>, PlayerError> {
        self.ratings_with(strategy, moves, seed.chance(), max_steps)
    }

    /// The ratings under the usual step limit, for callers that only show a failure.
    fn rate(&self, strategy: &Checked, moves: &[Move], seed: Seed) -> Result<Vec<Rating>, Text> {
        Ok(self.ratings(strategy, moves, seed, limits::STEPS)?)
    }

    /// The moves that it might play, however its tosses fall and its ties are broken.
    fn options(&self, strategy: &Checked, moves: &[Move], max_steps: u64) -> Result<Vec<Move>, PlayerError>;

    fn trace(&self, strategy: &Checked, moves: &[Move], rated: Move, seed: Seed) -> Result<Trace, Text> {
        self.trace_with(strategy, moves, rated, seed.chance())
    }

    fn trace_with(&self, strategy: &Checked, moves: &[Move], rated: Move, chance: Chance) -> Result<Trace, Text>;

    /// One move, with the figures behind it. It fails if the player is not admitted, or the game is over.
    fn decide<'a>(
        &'a self,
        spec: &'a PlayerSpec,
        moves: &'a [Move],
        seed: Seed,
        max_steps: u64,
        job: &'a Job,
    ) -> Sliced<'a, Result<Decision, Text>>;

    /// For each of a game's moves, what its player thought as it made it. `specs` are by seat.
    /// A player that takes too much effort has no opinions, and then neither has one that uses chance.
    fn replay<'a>(
        &'a self,
        specs: Vec<&'a PlayerSpec>,
        fixture: &'a Fixture,
        moves: &'a [Move],
        effort: Effort,
        job: &'a Job,
    ) -> Sliced<'a, Vec<Thought>>;

    /// Looks for a game that the strategy loses from this seat, among at most `budget` positions.
    fn find_loss<'a>(
        &'a self,
        strategy: &'a Checked,
        seat: Seat,
        budget: usize,
        job: &'a Job,
    ) -> Sliced<'a, Result<LossSearch, Text>>;

    /// Readies players for many games against one another.
    fn prepare(&self, specs: &[PlayerSpec], max_steps: u64) -> Result<Box<dyn ReadyPlayers>, Text>;
}
