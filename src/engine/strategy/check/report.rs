//! What the checker finds.

use std::sync::Arc;

use super::checked::Checked;
use crate::base::problem::{Problem, Result};
use crate::base::text::Text;
use crate::engine::strategy::Place;
use crate::engine::strategy::declaration::BlockLibrary;

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub problem: Problem,
    /// Where it is in the checked document. `None` if it lies in another file.
    pub place: Option<Place>,
    pub kind: FindingKind,
}

impl Finding {
    /// One that has no place in the checked document.
    pub(super) fn elsewhere(problem: &Problem) -> Self {
        Self { problem: problem.clone(), place: None, kind: FindingKind::Other }
    }
}

/// The findings that an editor treats in a way of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FindingKind {
    NoBlocks,
    NoStart,
    Unreachable,
    NeedsLoop,
    Cycle,
    InsideAndOutside,
    WireToNote,
    UsesItself,
    /// A block or a used strategy belongs to another game.
    WrongGame,
    NestedTooDeep,
    TooManyBlocks,
    Other,
}

/// A finding's kind and words, before it has a place.
pub(super) struct Complaint {
    pub kind: FindingKind,
    pub message: Text,
}

impl FindingKind {
    pub(super) fn saying(self, message: Text) -> Complaint {
        Complaint { kind: self, message }
    }
}

impl From<Text> for Complaint {
    fn from(message: Text) -> Self {
        FindingKind::Other.saying(message)
    }
}

#[derive(Clone, Debug)]
pub struct Report {
    pub findings: Vec<Finding>,
    /// Present if there are no errors.
    pub checked: Option<Arc<Checked>>,
    /// The blocks that the strategy can use.
    pub library: Arc<BlockLibrary>,
}

impl Report {
    pub fn problems(&self) -> Vec<Problem> {
        self.findings.iter().map(|finding| finding.problem.clone()).collect()
    }

    pub fn into_checked(self) -> Result<Arc<Checked>> {
        self.checked.clone().ok_or_else(|| self.problems().into())
    }
}
