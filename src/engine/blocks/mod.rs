//! The code of the blocks that are not one game's own. Their declarations are in `blocks/`.

pub mod advisors;
mod grid;
#[cfg(test)]
mod large_board_tests;
mod memory;
mod search;
mod wins;

pub use grid::pattern_shapes;

use crate::engine::game::{Outcome, Seat, Tactics};
use crate::engine::interpreter::{Block, Who, about_position, scoring, yes_or_no};
use crate::engine::strategy::declaration::Arguments;
use memory::Memory;
use search::{LookAhead, Playouts, winner_exit};
use wins::{CanWin, WouldWin};

pub fn make<G: Tactics>(name: &str, arguments: &Arguments) -> Option<Box<dyn Block<G>>> {
    Some(match name {
        "board-empty" => about_position(|game: &G, state| {
            yes_or_no(Seat::BOTH.iter().all(|seat| game.moves_made(state, *seat) == 0))
        }),
        "start-player" => about_position(|game: &G, state| yes_or_no(game.mover(state) == Seat::First)),
        "turn-is" => {
            let turn = arguments.number("turn") as u32;
            about_position(move |game: &G, state| yes_or_no(game.moves_made(state, game.mover(state)) + 1 == turn))
        }
        "would-win" => Box::new(WouldWin { who: Who::of(arguments), points: None }),
        "can-win" => Box::new(CanWin(Who::of(arguments))),
        "sudden-death" => Box::new(WouldWin { who: Who::Me, points: Some(arguments.number("points")) }),
        "prefer-center" => {
            let points = arguments.number("points");
            scoring(move |game: &G, at| if game.is_centre(at.current) { points } else { 0.0 })
        }
        "who-won" => about_position(|game: &G, state| {
            winner_exit(game.outcome(state).and_then(Outcome::winner), game.mover(state))
        }),
        "look-ahead" => Box::new(LookAhead { plies: arguments.number("plies") as u32 }),
        "playouts" => {
            Box::new(Playouts { games: arguments.number("games") as u32, points: arguments.number("points") })
        }
        _ if let Some(block) = grid::make(name, arguments) => block,
        _ if let Some(advisor) = advisors::make(name, arguments) => advisor,
        _ => Box::new(Memory::of(name, arguments)?),
    })
}
