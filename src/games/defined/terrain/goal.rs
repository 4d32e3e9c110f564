//! The ways to win by a connection, or by reaching cells.

use crate::engine::game::Seat;
use crate::games::defined::cell_set::CellSet;
use crate::games::defined::definition::{Condition, Directions, Kind, Rulebook, Verdict};
use crate::games::defined::layout::Layout;

/// By place.
pub type Distances = [u8; 256];

pub const OUT_OF_REACH: u8 = u8::MAX;

pub struct Goal {
    pub piece: Option<Kind>,
    pub aim: Aim,
}

pub enum Aim {
    Connect {
        areas: Vec<CellSet>,
        steps: Vec<i32>,
    },
    /// Pieces move there.
    Reach {
        distances: Box<Distances>,
        count: usize,
    },
    /// Pieces are put there.
    Fill {
        area: CellSet,
        count: u32,
    },
}

impl Goal {
    pub fn all_of(rules: &Rulebook, layout: &Layout, seat: Seat) -> Vec<Self> {
        let mut goals = Vec::new();
        for ending in &rules.endings {
            if ending.verdict != Verdict::Win || ending.player.is_some_and(|player| player != seat) {
                continue;
            }
            let aim = match &ending.condition {
                Condition::Connect(areas) => Aim::Connect {
                    areas: areas.iter().map(|area| layout.area(area, seat)).collect(),
                    steps: layout.steps(ending.directions.both_ways(), seat),
                },
                Condition::Reach { area, count } if rules.moves_pieces() => {
                    let steps = layout.steps(moving_directions(rules, ending.piece), seat);
                    let backwards: Vec<i32> = steps.iter().map(|step| -step).collect();
                    let distances = Box::new(steps_from(layout.area(area, seat), layout.all, &backwards));
                    Aim::Reach { distances, count: usize::from(*count) }
                }
                Condition::Reach { area, count } => Aim::Fill { area: layout.area(area, seat), count: (*count).into() },
                _ => continue,
            };
            goals.push(Self { piece: ending.piece, aim });
        }
        goals
    }

    /// The areas that it joins. None unless it is a connection.
    pub fn sides(&self) -> &[CellSet] {
        match &self.aim {
            Aim::Connect { areas, .. } => areas,
            _ => &[],
        }
    }
}

/// All in which this kind of piece can move.
fn moving_directions(rules: &Rulebook, piece: Option<Kind>) -> Directions {
    let mut directions = Directions(0);
    for rule in rules.moves.iter().filter(|rule| !rule.way.adds_piece()) {
        if piece.is_none() || rule.piece.is_none() || rule.piece == piece {
            directions.0 |= rule.directions.0;
        }
    }
    directions
}

/// With how many of these steps each cell is reached from the nearest of `start`.
pub fn steps_from(start: CellSet, within: CellSet, steps: &[i32]) -> Distances {
    let mut distances = [OUT_OF_REACH; 256];
    let (mut ring, mut left, mut distance) = (start, within & !start, 0);
    while !ring.is_empty() {
        for place in ring.places() {
            distances[place] = distance;
        }
        ring = ring.neighbours(steps) & left;
        left &= !ring;
        distance += 1;
    }
    distances
}
