//! The sides that a player must join and the cells that one must reach, as the picture marks them.

use super::plan::BoardPlan;
use crate::base::scene::{Color, Palette};
use crate::engine::game::{Cell, Seat};
use crate::games::defined::definition::{Area, Condition, Verdict};

/// Whose goal something is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Claim {
    Of(Seat),
    Both,
    /// Reaching it does not win.
    Trap,
}

impl Claim {
    pub fn color(self, palette: &Palette) -> Color {
        match self {
            Self::Of(seat) => palette.seats[seat.index()],
            Self::Both => palette.brights[0],
            Self::Trap => Palette::LIGHT.muted,
        }
    }
}

#[derive(Default)]
pub(super) struct Goals {
    /// By their places among [`BoardPlan::sides`].
    pub bands: Vec<(usize, Claim)>,
    pub cells: Vec<(Cell, Claim)>,
}

impl BoardPlan<'_> {
    pub(super) fn goals(self) -> Goals {
        let board = &self.rules.board;
        let mut goals = Goals::default();
        for ending in &self.rules.endings {
            let (areas, may_be_sides) = match &ending.condition {
                Condition::Connect(areas) => (&areas[..], self.has_bands()),
                Condition::Reach { area, .. } => (std::slice::from_ref(area), false),
                _ => continue,
            };
            for seat in Seat::BOTH.into_iter().filter(|seat| ending.player.is_none_or(|player| player == *seat)) {
                let claim = if ending.verdict == Verdict::Win { Claim::Of(seat) } else { Claim::Trap };
                for area in areas {
                    let sides = if may_be_sides { self.sides_that_make_up(area, seat) } else { Vec::new() };
                    if sides.is_empty() {
                        for cell in board.cells().filter(|cell| area.contains(board, seat, *cell)) {
                            add(&mut goals.cells, cell, claim);
                        }
                    }
                    for side in sides {
                        add(&mut goals.bands, side, claim);
                    }
                }
            }
        }
        goals
    }

    /// None, unless the area is nothing but whole sides.
    fn sides_that_make_up(self, area: &Area, seat: Seat) -> Vec<usize> {
        let (board, sides) = (&self.rules.board, self.sides());
        let holds = |cell: &Cell| area.contains(board, seat, *cell);
        let is_whole = |side: &[Cell]| side.len() > 1 && side.iter().all(|cell| holds(cell) || !board.contains(*cell));
        let whole: Vec<usize> = (0..sides.len()).filter(|side| is_whole(&sides[*side])).collect();
        let covers = board.cells().filter(holds).all(|cell| whole.iter().any(|side| sides[*side].contains(&cell)));
        if covers { whole } else { Vec::new() }
    }
}

fn add<T: PartialEq>(claims: &mut Vec<(T, Claim)>, goal: T, claim: Claim) {
    match claims.iter_mut().find(|(earlier, _)| *earlier == goal) {
        None => claims.push((goal, claim)),
        Some((_, earlier)) if *earlier == Claim::Trap => *earlier = claim,
        Some((_, earlier)) if *earlier != claim && claim != Claim::Trap => *earlier = Claim::Both,
        Some(_) => {}
    }
}
