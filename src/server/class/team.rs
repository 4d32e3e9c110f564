//! A team, and who else uses the server.

use std::sync::Arc;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::entry::{Entry, EntryStatus};
use crate::base::face::Face;
use crate::engine::strategy::check::Checked;
use crate::server::limits;

pub type TeamId = crate::arena::live::TeamId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum User {
    Team(TeamId),
    Leader,
    /// It only watches.
    Projector,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Team {
    pub id: TeamId,
    pub name: String,
    /// Like its name, it is written into each of its entries.
    #[serde(default, rename = "face", skip_serializing_if = "Option::is_none")]
    pub chosen_face: Option<Face>,
    /// One for each device, the oldest first.
    #[serde(default)]
    pub(super) key_hashes: Vec<String>,
    /// The keys themselves, as the first release stored them. Loading turns them into hashes.
    pub(super) tokens: Vec<String>,
    pub(super) return_code: Option<ReturnCode>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) attempts: Vec<Attempt>,
    /// When each version came, in seconds since 1970.
    pub versions: Vec<u64>,
    #[serde(skip)]
    pub entry: Option<Arc<Entry>>,
}

impl Team {
    /// Whether one more would sign the oldest out.
    pub fn has_most_devices(&self) -> bool {
        self.key_hashes.len() >= limits::DEVICES
    }

    /// As a tournament would show it.
    pub fn face(&self) -> Face {
        let of_entry = self.strategy().map(|strategy| strategy.document().face());
        self.chosen_face.or(of_entry).unwrap_or_else(|| Face::of_name(&self.name))
    }

    pub fn strategy(&self) -> Option<&Arc<Checked>> {
        self.entry.as_ref()?.strategy.as_ref().ok()
    }

    pub fn status(&self) -> Option<&EntryStatus> {
        self.entry.as_ref()?.status()
    }

    pub fn is_left_out(&self) -> bool {
        matches!(self.status(), Some(EntryStatus::LeftOut(_)))
    }

    /// Whether a tournament would have its entry in it.
    pub fn takes_part(&self) -> bool {
        self.strategy().is_some() && !self.is_left_out()
    }
}

/// How a device came by its key, in case the key was lost on the way.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct Attempt {
    /// Of the device's own secret, with the code that it typed.
    pub(super) hash: String,
    pub(super) key_hash: String,
    pub(super) has_pushed_out: bool,
}

/// Lets one more computer in, once.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct ReturnCode {
    pub(super) code: String,
    pub(super) until: u64,
    pub(super) signs_others_out: bool,
}

impl ReturnCode {
    pub(super) fn is_valid(&self) -> bool {
        self.until >= seconds_now()
    }
}

pub fn seconds_now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
}
