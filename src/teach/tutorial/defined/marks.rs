//! The marks that show a move.

use crate::engine::game::{Game, HasGrid, Move, Place, Playthrough};
use crate::games::defined::definition::Rulebook;
use crate::games::defined::{Action, DefinedGame, State};
use crate::teach::tutorial::illustration::Mark;

fn place_of(game: &DefinedGame, place: usize) -> Place {
    let cell = game.layout.cell(place);
    (cell.column as i8, cell.row as i8)
}

/// Where a legal move's piece comes from, unless it is new, and where it goes. `None` for a pass.
fn way(game: &DefinedGame, state: &State, legal: Move) -> Option<(Option<Place>, Place)> {
    let to = game.landing(state, legal)?;
    let from = if let Action::Shift { from, .. } = game.action(legal) { Some(place_of(game, from)) } else { None };
    Some((from, (to.column as i8, to.row as i8)))
}

/// With what it captures and flips.
pub fn marks(game: &DefinedGame, state: &State, legal: Move) -> Vec<Mark> {
    let Some((from, to)) = way(game, state, legal) else { return Vec::new() };
    let (after, mover) = (game.play(state, legal), state.mover());
    let mut marks = vec![from.map_or(Mark::Ring(to), |from| Mark::Arrow(from, to))];
    for taken in (state.pieces(mover.other()) & !after.pieces(mover.other())).places() {
        let place = place_of(game, taken);
        let is_flipped = place != to && after.occupied().contains(taken);
        marks.push(if is_flipped { Mark::Flipped(place, mover.index()) } else { Mark::Faded(place) });
    }
    marks
}

/// For a move that only the `lenient` game allows.
pub fn crossed_out(lenient: &DefinedGame, state: &State, forbidden: Move) -> Vec<Mark> {
    let Some((from, to)) = way(lenient, state, forbidden) else { return Vec::new() };
    from.map(|from| Mark::Attempt(from, to)).into_iter().chain([Mark::Cross(to)]).collect()
}

pub fn marks_after(rules: &Rulebook, moves: &[Move], legal: Move) -> Vec<Mark> {
    let Ok(game) = DefinedGame::new(rules) else { return Vec::new() };
    marks(&game, Playthrough::after(&game, moves).state(), legal)
}
