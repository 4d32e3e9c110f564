//! Registers connect four.

use std::pin::Pin;
use std::sync::Arc;

use super::solver::FourSolver;
use super::solver::book_builder::build_book;
use super::{ConnectFour, EXAM, blocks};
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::engine::ability::GameProfile;
use crate::engine::player::{Oracle, PlayerFactory, SolverOracle};
use crate::games::defined::{self, DefinedFamily, Definition};
use crate::games::family::{Family, GameParts, OpeningBook};

impl Family for ConnectFour {
    type Parameters = Definition;

    fn usual(&self) -> Definition {
        DefinedFamily("connect-four").usual()
    }

    fn profile(&self, definition: &Definition) -> GameProfile {
        defined::profile(definition)
    }

    /// The usual rules have faster code, a solver and an exam.
    fn build(&self, profile: GameProfile, definition: &Definition) -> GameParts {
        if definition.rules != self.usual().rules {
            return defined::parts(profile, definition);
        }
        let solver = Arc::new(FourSolver::new(true));
        let factory = PlayerFactory::new(profile, Arc::new(ConnectFour), blocks::make).with_solver(Some(solver));
        GameParts::board_game(factory).with_exam(EXAM).with_book(ConnectFour).with_extension(definition.clone())
    }
}

impl OpeningBook for ConnectFour {
    fn new_oracle(&self, uses_book: bool) -> Box<dyn Oracle> {
        Box::new(SolverOracle { game: Arc::new(ConnectFour), solver: Arc::new(FourSolver::new(uses_book)) })
    }

    fn build<'a>(
        &self,
        file: &'a Location,
        plies: usize,
        megabytes: usize,
        job: &'a Job,
    ) -> Pin<Box<dyn Future<Output = Result<usize>> + 'a>> {
        Box::pin(build_book(file, plies, megabytes, job))
    }
}
