//! All that a person's page can be told in live play.

use crate::base::problem::Result;
use crate::base::storage::Location;

#[derive(Clone, Debug)]
pub enum Message {
    ClassChanged,
    Choose {
        round: u32,
        decision: usize,
        option: usize,
    },
    Confirm {
        round: u32,
    },
    /// To the studio, and back.
    StepOut(bool),
    OpenRule,
    Print,
    Printed(Result<Location>),
}
