//! The list of games.

use std::sync::{Arc, LazyLock};

use super::any_game::{AnyGame, GameParts};
use crate::engine::player::PlayerFactory;
use crate::games::business::{Scenario, Trade};
use crate::games::connect_four::solver::FourSolver;
use crate::games::{achi, breakthrough, checkered, chess, connect_four, dots_and_boxes, tic_tac_toe};

/// The first is the default.
pub fn games() -> &'static [AnyGame] {
    static GAMES: LazyLock<Vec<AnyGame>> = LazyLock::new(|| {
        [
            GameParts::board_game(
                PlayerFactory::new("connect-four", Arc::new(connect_four::ConnectFour), connect_four::blocks::make)
                    .with_solver(Some(Arc::new(FourSolver::new(true)))),
            )
            .with_exam(connect_four::EXAM),
            GameParts::small_game("tic-tac-toe", tic_tac_toe::TicTacToe::Usual, tic_tac_toe::blocks::make)
                .with_exam(tic_tac_toe::EXAM),
            GameParts::small_game("lose-tic-tac-toe", tic_tac_toe::TicTacToe::Lose, tic_tac_toe::blocks::make)
                .with_exam(tic_tac_toe::LOSE_EXAM),
            GameParts::small_game("achi", achi::Achi, |_, _| None).with_exam(achi::EXAM),
            GameParts::dots_and_boxes(dots_and_boxes::BoardSize::USUAL),
            GameParts::board_game(PlayerFactory::new(
                "breakthrough",
                Arc::new(breakthrough::Breakthrough),
                checkered::blocks::make,
            )),
            GameParts::board_game(PlayerFactory::new("chess", Arc::new(chess::Chess), checkered::blocks::make)),
            GameParts::business_game("price-war", Scenario::standard(Trade::Prices)),
            GameParts::business_game("prisoners-dilemma", Scenario::standard(Trade::Dilemma)),
        ]
        .map(AnyGame::from)
        .into()
    });
    &GAMES
}
