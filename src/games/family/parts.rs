//! The handles that a family builds for one game. None is generic.

use std::any::Any;
use std::pin::Pin;
use std::sync::Arc;

use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::engine::ability::GameProfile;
use crate::engine::blocks::advisors::{Advisors, can_learn};
use crate::engine::coach::{Coach, Coached};
use crate::engine::game::{Artist, Notation, Pieced, Pieces, Rules, Tactics};
use crate::engine::interpreter::BlockMaker;
use crate::engine::player::{Oracle, PlayerFactory, Players, SolverOracle};
use crate::engine::search::solver::Exhaustive;

pub struct GameParts {
    pub name: &'static str,
    pub profile: GameProfile,
    pub rules: Arc<dyn Rules>,
    pub artist: Arc<dyn Artist>,
    pub players: Arc<dyn Players>,
    /// Only a game that can be solved has one.
    pub oracle: Option<Arc<dyn Oracle>>,
    /// Only a game with nothing hidden has one.
    pub coach: Option<Arc<dyn Coach>>,
    /// Only a game in which tokens are placed in lines, and that has a solver for Hoyle to learn from.
    pub advisors: Option<Arc<dyn Advisors>>,
    /// Only a board game.
    pub pieces: Option<Arc<dyn Pieces>>,
    /// Solved positions to grade players by.
    pub exam: Option<&'static str>,
    pub book: Option<Arc<dyn OpeningBook>>,
    /// At most one of each type.
    extensions: Vec<Box<dyn Any + Send + Sync>>,
}

/// The solved first moves of a game that takes long to solve.
pub trait OpeningBook: Send + Sync {
    /// A solver that shares no memory with the game's own.
    fn new_oracle(&self, uses_book: bool) -> Box<dyn Oracle>;

    /// Adds to the file until it holds every position of up to `plies` plies. Returns how many it holds.
    fn build<'a>(
        &self,
        file: &'a Location,
        plies: usize,
        megabytes: usize,
        job: &'a Job,
    ) -> Pin<Box<dyn Future<Output = Result<usize>> + 'a>>;
}

impl GameParts {
    /// Rules, a picture and players, which is the least that a game has.
    pub fn new<G: Tactics + Notation + Artist>(factory: Arc<PlayerFactory<G>>) -> Self {
        Self {
            name: factory.profile.name,
            profile: factory.profile.clone(),
            rules: factory.game.clone(),
            artist: factory.game.clone(),
            players: factory,
            oracle: None,
            coach: None,
            advisors: None,
            pieces: None,
            exam: None,
            book: None,
            extensions: Vec::new(),
        }
    }

    /// With MCTS, the coach and a tutorial.
    pub fn board_game<G: Coached + Pieced>(factory: PlayerFactory<G>) -> Self {
        let factory = Arc::new(factory.with_engine());
        let game = factory.game.clone();
        let mut parts = Self::new(factory.clone());
        if let Some(solver) = factory.solver.clone() {
            parts.oracle = Some(Arc::new(SolverOracle { game: game.clone(), solver }));
        }
        if can_learn(&parts.profile) && parts.oracle.is_some() {
            parts.advisors = Some(game.clone());
        }
        parts.pieces = Some(game);
        parts.coach = Some(factory);
        parts
    }

    /// A board game that is solved by listing all its positions.
    pub fn small_game<G: Coached + Pieced>(profile: GameProfile, game: G, own_blocks: BlockMaker<G>) -> Self {
        let game = Arc::new(game);
        let solver = Arc::new(Exhaustive::new(game.clone()));
        Self::board_game(PlayerFactory::new(profile, game, own_blocks).with_solver(Some(solver)))
    }

    pub fn with_exam(self, exam: &'static str) -> Self {
        Self { exam: Some(exam), ..self }
    }

    pub fn with_book(self, book: impl OpeningBook + 'static) -> Self {
        Self { book: Some(Arc::new(book)), ..self }
    }

    /// Offers a handle whose type this module does not know, such as a market.
    pub fn with_extension(mut self, extension: impl Any + Send + Sync) -> Self {
        self.extensions.push(Box::new(extension));
        self
    }

    pub fn extension<T: Any>(&self) -> Option<&T> {
        self.extensions.iter().find_map(|extension| extension.downcast_ref())
    }
}
