//! Registers connect four.

use std::pin::Pin;
use std::sync::Arc;

use super::solver::FourSolver;
use super::solver::book_builder::build_book;
use super::{ConnectFour, EXAM, blocks};
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::engine::ability::{Ability, GameProfile};
use crate::engine::player::{Oracle, PlayerFactory, SolverOracle};
use crate::games::family::{Family, GameParts, NoParameters, OpeningBook};

impl Family for ConnectFour {
    type Parameters = NoParameters;

    fn usual(&self) -> NoParameters {
        NoParameters
    }

    fn profile(&self, _: &NoParameters) -> GameProfile {
        use Ability::*;
        GameProfile::new(
            "connect-four",
            &[Turns, DecidingMoves, SharedMoves, Centre, Cells, Placing, Lines, WinningLines, Gravity],
        )
    }

    fn build(&self, profile: GameProfile, _: &NoParameters) -> GameParts {
        let solver = Arc::new(FourSolver::new(true));
        let factory = PlayerFactory::new(profile, Arc::new(ConnectFour), blocks::make).with_solver(Some(solver));
        GameParts::board_game(factory).with_exam(EXAM).with_book(ConnectFour)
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
