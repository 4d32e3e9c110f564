//! What is fixed about a board, worked out once.

mod goal;

pub use goal::{Aim, Goal, OUT_OF_REACH};

use crate::engine::game::Seat;
use crate::games::defined::cell_set::CellSet;
use crate::games::defined::definition::{
    Area, Board, Condition, Directions, Ending, Kind, Region, Rulebook, Verdict, Victims,
};
use crate::games::defined::layout::Layout;
use goal::{Distances, steps_from};

pub struct Terrain {
    pub corners: CellSet,
    pub edge: CellSet,
    /// From a cell to each of its neighbours, in a circle.
    pub around: Vec<i32>,
    /// From a piece to those that form a group with it.
    pub joining: Vec<i32>,
    pub from_centre: Distances,
    /// By seat.
    pub lines: [Option<LineRule>; 2],
    /// By seat.
    pub goals: [Vec<Goal>; 2],
}

pub struct LineRule {
    pub length: usize,
    pub wins: bool,
    /// One for each way that a line may run.
    pub steps: Vec<i32>,
    pub piece: Option<Kind>,
}

impl Terrain {
    pub fn new(rules: &Rulebook, layout: &Layout) -> Self {
        let region = |layout: &Layout, region| layout.area(&Area::of(region), Seat::First);
        let around = layout.steps(Directions::ALL, Seat::First);
        // The centre may be a hole, and holes do not move a cell away from it.
        let whole = Layout::new(&Board { holes: Default::default(), ..rules.board.clone() });
        Self {
            corners: region(layout, Region::Corners),
            edge: region(layout, Region::Edge),
            joining: layout.steps(joining_directions(rules).both_ways(), Seat::First),
            from_centre: steps_from(region(&whole, Region::Centre), whole.all, &around),
            lines: Seat::BOTH.map(|seat| LineRule::of(rules, layout, seat)),
            goals: Seat::BOTH.map(|seat| Goal::all_of(rules, layout, seat)),
            around,
        }
    }
}

/// As the rules have it, where they speak of a connection or a group.
fn joining_directions(rules: &Rulebook) -> Directions {
    let connection = rules.endings.iter().find(|ending| matches!(ending.condition, Condition::Connect(_)));
    let group = rules.takings.iter().find(|taking| taking.victims == Victims::SurroundedGroup);
    connection.map(|ending| ending.directions).or(group.map(|taking| taking.directions)).unwrap_or(Directions::ALL)
}

impl LineRule {
    /// The line that wins for `seat`, or else the first that ends the game.
    fn of(rules: &Rulebook, layout: &Layout, seat: Seat) -> Option<Self> {
        let rule = |ending: &Ending| {
            let Condition::Line(length) = ending.condition else { return None };
            let mut steps = layout.steps(ending.directions.both_ways(), seat);
            steps.retain(|step| *step > 0);
            Some(Self { length: length.into(), wins: ending.verdict == Verdict::Win, steps, piece: ending.piece })
        };
        let own = rules.endings.iter().filter(|ending| ending.player.is_none_or(|player| player == seat));
        own.clone().filter(|ending| ending.verdict == Verdict::Win).chain(own).find_map(rule)
    }
}
