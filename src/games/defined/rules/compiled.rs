//! Compiles a rulebook.

use super::state::{Action, State};
use crate::base::text::text;
use crate::engine::game::{Axis, Lines, Move, Seat};
use crate::games::defined::cell_set::CellSet;
use crate::games::defined::definition::{Area, Condition, Fault, Region, Rulebook};
use crate::games::defined::layout::Layout;

/// A move of a piece has its origin above these codes, and its target within them.
const PLACES: usize = 256;

pub struct DefinedGame {
    pub rules: Rulebook,
    pub layout: Layout,
    pub(super) start: State,
    pub(super) sides: [Side; 2],
    pub(super) centre: CellSet,
    pub(super) lines: Option<Lines>,
    pub(super) only_drops: bool,
    pub(super) moves_pieces: bool,
    /// It follows the codes of the moves that add a piece.
    pub(super) pass: Move,
}

/// The rules as one player sees the board. Each list follows the rulebook's.
pub(super) struct Side {
    pub moves: Vec<Geometry>,
    pub takings: Vec<Geometry>,
    pub endings: Vec<Geometry>,
}

pub(super) struct Geometry {
    pub steps: Vec<i32>,
    pub areas: Vec<CellSet>,
}

impl DefinedGame {
    pub fn new(rules: &Rulebook) -> Result<Self, Fault> {
        if rules.moves.is_empty() {
            return Err(Fault::new("moves", text!("rules-no-moves")));
        }
        let layout = Layout::new(&rules.board);
        let mut start = State { in_hand: [rules.in_hand.unwrap_or(0); 2], ..State::default() };
        for placement in &rules.start {
            start.put(layout.area(&placement.area, placement.owner), placement.owner, placement.kind);
        }
        start.clear(layout.area(&rules.left_empty, Seat::First));
        let (columns, rows) = (rules.board.columns, rules.board.rows);
        let axes = [Axis::Up, Axis::Falling, Axis::Across, Axis::Rising];
        let axes = &axes[..if rules.board.shape.has_hexagons() { 3 } else { 4 }];
        let game = Self {
            start,
            sides: Seat::BOTH.map(|seat| Side::new(rules, &layout, seat)),
            centre: layout.area(&Area::of(Region::Centre), Seat::First),
            lines: rules.line().map(|length| Lines::new(columns, rows, length, axes)),
            only_drops: rules.only_drops(),
            moves_pieces: rules.moves_pieces(),
            pass: Move::at(usize::from(columns) * if rules.only_drops() { 1 } else { layout.stride }),
            layout,
            rules: rules.clone(),
        };
        match game.end_of(&start, false) {
            Some(_) => Err(Fault::new("ends", text!("rules-over-at-start"))),
            None => Ok(game),
        }
    }

    #[inline]
    pub fn action(&self, coded: Move) -> Action {
        let code = usize::from(coded.0);
        if coded == self.pass {
            Action::Pass
        } else if self.only_drops {
            Action::Drop { column: code }
        } else if code < PLACES {
            Action::Place { to: code }
        } else {
            Action::Shift { from: code / PLACES - 1, to: code % PLACES }
        }
    }

    #[inline]
    pub fn code(&self, action: Action) -> Move {
        match action {
            Action::Drop { column } => Move::at(column),
            Action::Place { to } => Move::at(to),
            Action::Shift { from, to } => Move::at((from + 1) * PLACES + to),
            Action::Pass => self.pass,
        }
    }
}

impl Side {
    fn new(rules: &Rulebook, layout: &Layout, seat: Seat) -> Self {
        let geometry = |directions, areas: &[Area]| Geometry {
            steps: layout.steps(directions, seat),
            areas: areas.iter().map(|area| layout.area(area, seat)).collect(),
        };
        let mut endings = Vec::new();
        for ending in &rules.endings {
            let areas = match &ending.condition {
                Condition::Connect(areas) => areas,
                Condition::Reach { area, .. } => std::slice::from_ref(area),
                _ => &[],
            };
            endings.push(geometry(ending.directions.both_ways(), areas));
        }
        Self {
            moves: rules.moves.iter().map(|rule| geometry(rule.directions, std::slice::from_ref(&rule.onto))).collect(),
            takings: rules.takings.iter().map(|taking| geometry(taking.directions, &[])).collect(),
            endings,
        }
    }
}
