//! Why a request is turned down.

use crate::base::problem::{Error, Problem};
use crate::base::text::{Text, text};

/// Each is its HTTP status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Malformed = 400,
    Unknown = 401,
    Forbidden = 403,
    Missing = 404,
    TooSlow = 408,
    Conflict = 409,
    TooLarge = 413,
    Unsound = 422,
    TooOften = 429,
    Failed = 500,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub ground: Ground,
    pub message: Text,
    /// The checker's, for a hand-in.
    pub problems: Vec<Problem>,
}

pub type Answer<T> = Result<T, Refusal>;

impl Ground {
    pub fn because(self, message: Text) -> Refusal {
        Refusal { ground: self, message, problems: Vec::new() }
    }
}

impl From<Text> for Refusal {
    fn from(message: Text) -> Self {
        Ground::Malformed.because(message)
    }
}

/// The server's own trouble. Its paths are nobody else's business.
impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Ground::Failed.because(text!("server-trouble", cause = problem.message))
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        error.problems.into_iter().next().unwrap_or_else(|| text!("server-lost-work").into()).into()
    }
}
