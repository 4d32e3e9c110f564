//! The ways to flip and turn a board that leave its start and its rules as they are.

use super::state::State;
use crate::engine::game::{Offset, Seat, grid_mirrors, mirrored_in_grid};
use crate::games::defined::cell_set::CellSet;
use crate::games::defined::definition::{Area, Condition, Directions, Rulebook, Way};
use crate::games::defined::layout::Layout;

/// For each of the grid's first mirrors, where it takes each place.
pub(super) struct Mirrors(Vec<Vec<u8>>);

impl Mirrors {
    /// The engine numbers a grid's mirrors, and knows the first 1, 2, 4 or 8. A board of hexagons has only the first.
    pub fn new(rules: &Rulebook, layout: &Layout, start: &State) -> Self {
        let last = (usize::from(rules.board.columns) - 1, usize::from(rules.board.rows) - 1);
        let mut mirrors = Self(vec![(0..layout.place_count() as u8).collect()]);
        for mirror in 1..if rules.board.shape.has_hexagons() { 1 } else { grid_mirrors(last) } {
            let image = |place| {
                let (column, row) = (place / layout.stride, last.1.min(place % layout.stride));
                let (column, row) = mirrored_in_grid(mirror, (column, row), last);
                (column * layout.stride + row) as u8
            };
            mirrors.0.push((0..layout.place_count()).map(image).collect());
            // The others are made of these: flipping the columns, flipping the rows, and swapping the two.
            if mirror.is_power_of_two() && !(mirrors.keeps(mirror, start) && mirrors.keeps_rules(mirror, rules, layout))
            {
                mirrors.0.pop();
                break;
            }
        }
        mirrors
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn place(&self, mirror: usize, place: usize) -> usize {
        self.0[mirror][place].into()
    }

    /// Whether the position looks the same in the mirror.
    pub fn keeps(&self, mirror: usize, state: &State) -> bool {
        state.pieces.iter().chain(&state.kinds).all(|cells| self.keeps_cells(mirror, *cells))
    }

    fn keeps_cells(&self, mirror: usize, cells: CellSet) -> bool {
        cells.places().all(|place| cells.contains(self.place(mirror, place)))
    }

    fn keeps_rules(&self, mirror: usize, rules: &Rulebook, layout: &Layout) -> bool {
        let keeps_directions = |directions: Directions| {
            let offsets = directions.offsets(rules.board.shape, Seat::First);
            offsets.iter().all(|offset| offsets.contains(&mirrored_offset(mirror, *offset)))
        };
        // A connection's areas may change places.
        let keeps_areas = |areas: &[Area]| {
            Seat::BOTH.into_iter().all(|seat| {
                let areas: Vec<CellSet> = areas.iter().map(|area| layout.area(area, seat)).collect();
                areas.iter().all(|area| areas.contains(&area.places().map(|place| self.place(mirror, place)).collect()))
            })
        };
        let keeps_moves = rules.moves.iter().all(|rule| {
            let keeps_way = match rule.way {
                Way::Place => true,
                Way::Drop => mirror == 1,
                Way::Step | Way::Slide | Way::Hop => keeps_directions(rule.directions),
            };
            keeps_way && keeps_areas(std::slice::from_ref(&rule.onto))
        });
        let keeps_endings = rules.endings.iter().all(|ending| match &ending.condition {
            Condition::Line(_) => keeps_directions(ending.directions.both_ways()),
            Condition::Connect(areas) => keeps_directions(ending.directions.both_ways()) && keeps_areas(areas),
            Condition::Reach { area, .. } => keeps_areas(std::slice::from_ref(area)),
            Condition::Captured(_) | Condition::PiecesLeft(_) | Condition::NoMove | Condition::MostPieces => true,
        });
        keeps_moves
            && keeps_endings
            && rules.takings.iter().all(|taking| keeps_directions(taking.directions))
            && self.keeps_cells(mirror, layout.all)
    }
}

fn mirrored_offset(mirror: usize, (right, up): Offset) -> Offset {
    let (column, row) = mirrored_in_grid(mirror, ((1 + right) as usize, (1 + up) as usize), (2, 2));
    (column as i32 - 1, row as i32 - 1)
}
