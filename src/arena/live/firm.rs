//! One seat at a table, and who decides there.

use serde::{Deserialize, Serialize};

/// A person, or several who decide together.
pub type TeamId = u32;

/// The strategy that runs a firm while no person does.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum StandIn {
    /// By its file's stem.
    Bundled(String),
    HandIn {
        team: TeamId,
        version: usize,
    },
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Firm {
    pub stand_in: StandIn,
    pub manager: Option<Manager>,
    /// The place of an option for each decision. It holds until someone changes it, and is sealed while a round is open.
    pub(super) choice: Vec<usize>,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Manager {
    pub team: TeamId,
    /// Rounds count from 1.
    pub first_round: u32,
    /// In the others, the firm only kept its last choice.
    pub chosen_rounds: Vec<u32>,
    /// Whether the room need not wait for them in the open round.
    pub is_ready: bool,
    pub has_left: bool,
}

impl Manager {
    pub(super) fn new(team: TeamId, first_round: u32) -> Self {
        Self { team, first_round, chosen_rounds: Vec::new(), is_ready: false, has_left: false }
    }
}

impl Firm {
    /// The manager, unless they have left.
    pub fn person(&self) -> Option<&Manager> {
        self.manager.as_ref().filter(|manager| !manager.has_left)
    }
}
