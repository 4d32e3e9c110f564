//! Why a strategy fails while it rates moves.

use crate::base::text::{Text, text};

#[derive(Clone, Debug, PartialEq)]
pub enum RunError {
    TooManySteps {
        limit: u64,
    },
    /// The words name the block and the cause.
    BlockFailed(Box<Text>),
}

impl From<RunError> for Text {
    fn from(error: RunError) -> Self {
        match error {
            RunError::TooManySteps { limit } => text!("too-many-steps", limit = limit),
            RunError::BlockFailed(cause) => *cause,
        }
    }
}
