//! The list of games.

use std::sync::{Arc, LazyLock};

use super::Entry;
use crate::engine::player::PlayerFactory;
use crate::games::business::{Scenario, Trade};
use crate::games::connect_four::solver::FourSolver;
use crate::games::{achi, breakthrough, checkered, chess, connect_four, dots_and_boxes, tic_tac_toe};

/// The first is the default.
pub fn games() -> &'static [Entry] {
    static GAMES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        vec![
            Entry::board_game(
                PlayerFactory::new("connect-four", Arc::new(connect_four::ConnectFour), connect_four::blocks::make)
                    .with_solver(Some(Arc::new(FourSolver::new(true)))),
            )
            .with_exam(connect_four::EXAM),
            Entry::small_game("tic-tac-toe", tic_tac_toe::TicTacToe::Usual, tic_tac_toe::blocks::make)
                .with_exam(tic_tac_toe::EXAM),
            Entry::small_game("lose-tic-tac-toe", tic_tac_toe::TicTacToe::Lose, tic_tac_toe::blocks::make)
                .with_exam(tic_tac_toe::LOSE_EXAM),
            Entry::small_game("achi", achi::Achi, |_, _| None).with_exam(achi::EXAM),
            Entry::dots_and_boxes(dots_and_boxes::BoardSize::USUAL),
            Entry::board_game(PlayerFactory::new(
                "breakthrough",
                Arc::new(breakthrough::Breakthrough),
                checkered::blocks::make,
            )),
            Entry::board_game(PlayerFactory::new("chess", Arc::new(chess::Chess), checkered::blocks::make)),
            Entry::business_game("price-war", Scenario::standard(Trade::Prices)),
            Entry::business_game("prisoners-dilemma", Scenario::standard(Trade::Dilemma)),
        ]
    });
    &GAMES
}
