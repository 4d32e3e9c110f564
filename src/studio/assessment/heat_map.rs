//! Where the moves went, on the game's own board.

use std::collections::BTreeMap;

use crate::base::scene::{Palette, Placement, Rect, Scene};
use crate::engine::game::{Cell, Place};
use crate::games::defined::definition::Rulebook;
use crate::studio::view::Surface;

/// So much colour tells a cell with few moves from one with none.
const FAINTEST: f32 = 0.08;

pub fn draw(rules: &Rulebook, moves: &BTreeMap<Place, u32>, Surface { size, palette, .. }: Surface) -> Scene {
    let most = moves.values().copied().max().unwrap_or(0);
    let tint = |cell: Cell| {
        let strength = match moves.get(&(cell.column as i8, cell.row as i8)) {
            None | Some(0) => 0.0,
            Some(&count) => FAINTEST + (1.0 - FAINTEST) * count as f32 / most as f32,
        };
        let color = if strength < 0.5 {
            palette.surface.mixed(palette.gold, 2.0 * strength)
        } else {
            palette.gold.mixed(Palette::LIGHT.bad, 2.0 * strength - 1.0)
        };
        (cell, color)
    };
    let tints: Vec<_> = rules.board.cells().map(tint).collect();
    // Pieces would hide the colours.
    let board = Rulebook { start: Vec::new(), ..rules.clone() }.plan().start(&tints, true, palette);
    Scene::from(board.layer).placed(Placement::into_area(board.area, Rect::of_size(size)))
}
