//! The Advisors, and what each may do.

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
