//! A compiled strategy: one flat list of operations.

use super::block::{Block, Change, Points};
use crate::engine::game::Game;

pub const MOST_EXITS: usize = 5;

pub struct Program<G: Game> {
    pub(super) operations: Vec<Operation<G>>,
    /// For each operation, its graph and block in the checked strategy.
    pub(super) origins: Vec<(usize, usize)>,
    pub(super) main: Region,
    /// The most steps that one move can take, if the sweeper can run this program at all.
    pub(super) longest_way: Option<u64>,
    /// The most legal moves of a position. It is a guess unless they are numbered, which the sweeper needs.
    pub(super) most_moves: u64,
    pub(super) max_steps: u64,
    pub(super) has_tosses: bool,
    /// How many of them are made once for the whole turn.
    pub(super) turn_tosses: usize,
}

impl<G: Game> Program<G> {
    /// Whether a turn takes only some microseconds.
    pub fn is_quick(&self) -> bool {
        const FEW_STEPS: u64 = 20_000;
        self.longest_way.is_some_and(|steps| steps.saturating_mul(self.most_moves) <= FEW_STEPS)
    }
}

/// The operations of one graph outside its loops, or of one pass. Wires only lead forwards,
/// and the first operation is the way in. An empty region begins past the last operation.
#[derive(Clone, Copy, Debug)]
pub struct Region {
    pub first: usize,
    pub end: usize,
}

pub struct Operation<G: Game> {
    pub action: Action<G>,
    /// Where each exit leads. One with no wire leads past the last operation.
    pub targets: [usize; MOST_EXITS],
    pub shortcut: Shortcut,
}

/// What the sweeper may do in place of an operation and those that follow it.
#[derive(Clone, Copy)]
pub enum Shortcut {
    None,
    /// Each exit of this block adds its points and then leads to `next`.
    Tally {
        points: Points,
        next: usize,
    },
    /// The pass of this direction loop is one such block and no more.
    TallyAround(Points),
}

pub enum Action<G: Game> {
    Change(Change),
    Veto,
    Toss {
        percent: usize,
        /// Its number among the tosses for the whole turn, if it is one.
        of_turn: Option<usize>,
    },
    Imagine,
    TakeBack,
    InTurn(Box<[Region]>),
    EachDirection(Region),
    EachMove(Region),
    Use {
        graph: Region,
        weight: f64,
    },
    /// A block whose body is a graph.
    Ask {
        graph: Region,
        answer: Answer,
    },
    Block(Box<dyn Block<G>>),
}

/// How a body's score picks its block's exit.
#[derive(Clone, Copy)]
pub enum Answer {
    YesOrNo,
    CountUpTo(usize),
}

impl Answer {
    pub fn exit(self, score: f64) -> usize {
        match self {
            Self::YesOrNo => usize::from(score <= 0.0),
            Self::CountUpTo(most) => (score as usize).min(most),
        }
    }
}

/// The places of the interpreter's own blocks' exits, as declared in `blocks/`.
pub mod exit {
    pub const NEXT: usize = 0;
    pub const ERROR: usize = 1;
    pub const GAME_OVER: usize = 1;
    pub const BLOCKED: usize = 2;
    pub const NOTHING: usize = 1;
    pub const DONE: usize = 1;
}
