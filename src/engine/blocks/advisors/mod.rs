//! Hoyle's Advisors. They know the rules and what the strategy has learned, look two plies ahead at most,
//! and have no way to reach a solver.

mod council;
mod learning;
mod tier_one;
mod tier_two;

use std::sync::Arc;

pub use learning::{Advisors, Agreement};

use crate::engine::game::Game;
use crate::engine::interpreter::{Block, Change, Cursor, Run, Stop};
use crate::engine::strategy::declaration::Arguments;
use crate::engine::strategy::knowledge::Knowledge;
use council::Council;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advisor {
    Victory,
    Win,
    DontLose,
    Panic,
    Lookahead,
    Resign,
    EnoughRope,
    Fork,
    Greedy,
    Blinders,
    Defense,
    Again,
    NotAgain,
    Copycat,
    Leery,
    Patsy,
    Start,
}

/// What an Advisor does with a comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Decides,
    Vetoes,
    Votes,
}

/// In Hoyle's order, each with its block's name.
pub const ALL: [(Advisor, &str); 17] = [
    (Advisor::Victory, "victory"),
    (Advisor::Win, "win"),
    (Advisor::DontLose, "dont-lose"),
    (Advisor::Panic, "panic"),
    (Advisor::Lookahead, "lookahead"),
    (Advisor::Resign, "resign"),
    (Advisor::EnoughRope, "enough-rope"),
    (Advisor::Fork, "fork"),
    (Advisor::Greedy, "greedy"),
    (Advisor::Blinders, "blinders"),
    (Advisor::Defense, "defense"),
    (Advisor::Again, "again"),
    (Advisor::NotAgain, "not-again"),
    (Advisor::Copycat, "copycat"),
    (Advisor::Leery, "leery"),
    (Advisor::Patsy, "patsy"),
    (Advisor::Start, "start"),
];

impl Advisor {
    pub fn power(self) -> Power {
        match self {
            Self::Victory | Self::Win | Self::Panic => Power::Decides,
            Self::DontLose | Self::Lookahead | Self::Resign | Self::EnoughRope => Power::Vetoes,
            _ => Power::Votes,
        }
    }

    /// With a prefix, since several are everyday words, and one is all but the name of another block.
    pub fn block(self) -> String {
        format!("advisor-{}", ALL[self as usize].1)
    }
}

pub fn make<G: Game>(name: &str, arguments: &Arguments) -> Option<Box<dyn Block<G>>> {
    let (advisor, _) = ALL.into_iter().find(|(_, own)| name.strip_prefix("advisor-") == Some(own))?;
    Some(Box::new(Consulted { advisor, points: arguments.number("points"), knowledge: arguments.knowledge() }))
}

struct Consulted {
    advisor: Advisor,
    points: f64,
    knowledge: Arc<Knowledge>,
}

impl<G: Game> Block<G> for Consulted {
    fn run(&self, game: &G, at: &Cursor<G>, run: &mut Run<'_>) -> Result<usize, Stop> {
        const DECIDED: usize = 1;
        let council = Council::new(game, &self.knowledge);
        let strength = if game.is_legal(&at.state, at.current) {
            council.comment(self.advisor, &at.state, at.current)
        } else {
            0.0
        };
        run.spend(council.positions_seen())?;
        match self.advisor.power() {
            _ if strength == 0.0 => Ok(0),
            Power::Vetoes => Err(Stop::Veto),
            Power::Decides => {
                run.score = self.points;
                Ok(DECIDED)
            }
            Power::Votes => {
                Change::Add(self.points * strength).apply(&mut run.score);
                Ok(0)
            }
        }
    }

    fn is_simple(&self) -> bool {
        false
    }
}
