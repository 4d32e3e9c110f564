//! Compiles a rulebook.

use std::sync::OnceLock;

use super::filling::Filling;
use super::goal::Goal;
use super::mirrors::Mirrors;
use super::state::{Action, State};
use crate::base::processor::Processor;
use crate::base::text::text;
use crate::engine::game::{Axis, Lines, Move, Seat};
use crate::games::defined::cell_set::CellSet;
use crate::games::defined::definition::{Area, Condition, Fault, Region, Rulebook};
use crate::games::defined::layout::Layout;
use crate::games::defined::terrain::Terrain;

/// A move of a piece has its origin above these codes, and its target within them.
const PLACES: usize = 256;

pub struct DefinedGame {
    pub rules: Rulebook,
    pub layout: Layout,
    pub(super) start: State,
    pub(super) sides: [Side; 2],
    pub(super) filling: Option<Filling>,
    pub(super) mirrors: Mirrors,
    pub(super) centre: CellSet,
    pub(super) lines: Option<Lines>,
    /// That a set of the board's cells needs.
    pub(super) words: usize,
    pub(super) only_drops: bool,
    pub(super) moves_pieces: bool,
    pub(super) counts_captures: bool,
    /// It follows the codes of the moves that add a piece.
    pub(super) pass: Move,
    pub(super) longest_opening: OnceLock<u32>,
    pub(super) processor: Processor,
    terrain: OnceLock<Terrain>,
}

/// The rules as one player sees the board. Each list follows the rulebook's.
pub(super) struct Side {
    pub moves: Vec<Ways>,
    pub takings: Vec<Reach>,
    /// `None` where an ending has no goal.
    pub goals: Vec<Option<Goal>>,
}

/// Of a rule for moves.
pub(super) struct Ways {
    pub steps: Vec<i32>,
    pub onto: CellSet,
}

/// Of a taking.
pub(super) struct Reach {
    pub steps: Vec<i32>,
    pub both_ways: Vec<i32>,
}

/// Evaluates `$work` with the constant `$W` set to the fewest words that the rules are compiled for and the board fits.
macro_rules! in_words {
    ($game:expr, $W:ident => $work:expr) => {
        match $game.words {
            1 => {
                const $W: usize = 1;
                $work
            }
            2 => {
                const $W: usize = 2;
                $work
            }
            _ => {
                const $W: usize = $crate::games::defined::cell_set::MOST_WORDS;
                $work
            }
        }
    };
}
pub(super) use in_words;

impl DefinedGame {
    pub fn new(rules: &Rulebook) -> Result<Self, Fault> {
        if rules.moves.is_empty() {
            return Err(Fault::new("moves", text!("rules-no-moves")));
        }
        let layout = Layout::new(&rules.board);
        let start = start(rules, &layout);
        let game = Self {
            start,
            sides: Seat::BOTH.map(|seat| Side::new(rules, &layout, seat)),
            filling: Filling::new(rules, &layout),
            mirrors: Mirrors::new(rules, &layout, &start),
            centre: layout.area(&Area::of(Region::Centre), Seat::First),
            lines: lines(rules),
            words: layout.place_count().div_ceil(64),
            only_drops: rules.only_drops(),
            moves_pieces: rules.moves_pieces(),
            counts_captures: rules.endings.iter().any(|ending| matches!(ending.condition, Condition::Captured(_))),
            pass: Move::at(if rules.only_drops() { rules.board.columns.into() } else { layout.place_count() }),
            longest_opening: OnceLock::new(),
            processor: Processor::detect(),
            terrain: OnceLock::new(),
            layout,
            rules: rules.clone(),
        };
        if let Some(fault) = game.fault_at_start() {
            return Err(fault);
        }
        Ok(game)
    }

    /// Only blocks and the coach need it.
    pub fn terrain(&self) -> &Terrain {
        self.terrain.get_or_init(|| Terrain::new(&self.rules, &self.layout))
    }

    #[inline(always)]
    pub fn action(&self, coded: Move) -> Action {
        let code = usize::from(coded.0);
        if coded.0 == self.pass.0 {
            Action::Pass
        } else if self.only_drops {
            Action::Drop { column: code }
        } else if code < PLACES {
            Action::Place { to: code }
        } else {
            Action::Shift { from: code / PLACES - 1, to: code % PLACES }
        }
    }

    #[inline(always)]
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
        let steps = |directions| layout.steps(directions, seat);
        let moves = rules.moves.iter();
        let takings = rules.takings.iter().map(|taking| taking.directions);
        Self {
            moves: moves
                .map(|rule| Ways { steps: steps(rule.directions), onto: layout.area(&rule.onto, seat) })
                .collect(),
            takings: takings.map(|ways| Reach { steps: steps(ways), both_ways: steps(ways.both_ways()) }).collect(),
            goals: rules.endings.iter().map(|ending| Goal::new(ending, layout, seat)).collect(),
        }
    }
}

fn start(rules: &Rulebook, layout: &Layout) -> State {
    let mut start: State = State { in_hand: [rules.in_hand.unwrap_or(0); 2], ..State::default() };
    for placement in &rules.start {
        let cells = layout.area(&placement.area, placement.owner);
        start.clear(cells);
        start.put(cells, placement.owner, placement.kind);
    }
    start.clear(layout.area(&rules.left_empty, Seat::First));
    start
}

/// Those of the first ending by a line.
fn lines(rules: &Rulebook) -> Option<Lines> {
    let board = &rules.board;
    let ending = rules.endings.iter().find(|ending| matches!(ending.condition, Condition::Line(_)))?;
    let offsets = ending.directions.both_ways().offsets(board.shape, Seat::First);
    let mut axes = vec![Axis::Up, Axis::Falling, Axis::Across, Axis::Rising];
    axes.retain(|axis| offsets.contains(&axis.step()));
    Some(Lines::among(board.columns, board.rows, rules.line()?, &axes, &|cell| board.contains(cell)))
}
