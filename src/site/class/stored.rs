//! What this browser keeps of its class and its team.

use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};

use super::invitation::{Invitation, LESSONS, SentLesson};
use crate::arena::workshop::Stamp;
use crate::base::chance::Seed;
use crate::base::format::{self, FORMAT};
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::engine::strategy::free_name;
use crate::games::catalog::HouseRules;

const CLASS: &str = ".playgraph/joined-class.yaml";
/// The folder's house rules from before the class's took their place. They are not hidden, so that a download holds them.
const OWN_RULES: &str = "before-class/house-rules.yaml";
const TEAM: &str = ".playgraph/own-team.json";

/// The invitation that was accepted, as YAML.
pub fn joined_class(folder: &Location) -> Option<String> {
    folder.join(CLASS).read_text().ok()
}

pub fn join(folder: &Location, invitation: &Invitation) -> Result<(), Problem> {
    if !folder.join(CLASS).exists()
        && let Ok(own_rules) = folder.join(HouseRules::FILE).read_bytes()
    {
        folder.join(OWN_RULES).write(own_rules)?;
    }
    folder.join(CLASS).write(invitation.to_yaml())
}

/// The next team in this browser is asked for its name.
pub fn leave(folder: &Location) -> Result<(), Problem> {
    let remove = |name: &str| match folder.join(name) {
        file if file.exists() => file.remove_file().map_err(|error| Problem::cannot_write(&file, &error)),
        _ => Ok(()),
    };
    // This comes first, since it makes room in a storage that is full.
    remove(HouseRules::FILE)?;
    if let Ok(own_rules) = folder.join(OWN_RULES).read_bytes() {
        folder.join(HouseRules::FILE).write(own_rules)?;
    }
    remove(CLASS)?;
    remove(OWN_RULES)?;
    let _ = folder.join(OWN_RULES).folder().remove_folder();
    Team::load(folder).map_or(Ok(()), |team| Team { name: None, ..team }.save(folder))
}

/// Gives its key in this folder. A home-made one gets a file, which replaces no other.
pub fn keep_lesson(folder: &Location, sent: &SentLesson) -> Result<String, Problem> {
    let Some(content) = &sent.content else { return Ok(sent.lesson.key.clone()) };
    let file = |key: &str| folder.join(LESSONS).join(format!("{key}.yaml"));
    let is_another = |key: &str| file(key).exists() && file(key).read_text().ok().as_ref() != Some(content);
    let key = free_name(&sent.lesson.key, is_another);
    file(&key).write(content).map(|()| key)
}

#[derive(Deserialize, Serialize)]
pub struct Team {
    format: u64,
    /// It stays for good, so that a team that joins again still replaces its own entry.
    sender: String,
    pub name: Option<String>,
    /// Of the latest stamp.
    time: u64,
}

impl Team {
    pub fn new(seed: Seed) -> Self {
        Self { format: FORMAT, sender: format!("{:x}", seed.0 >> 16), name: None, time: 0 }
    }

    pub fn load(folder: &Location) -> Option<Self> {
        format::read_json(&folder.join(TEAM).read_bytes().ok()?).ok()
    }

    pub fn save(&self, folder: &Location) -> Result<(), Problem> {
        folder.join(TEAM).write(serde_json::json!(self).to_string())
    }

    /// Each is later than the one before, even if the clock has been put back.
    pub fn next_stamp(&mut self, folder: &Location) -> Stamp {
        let now = folder.now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        self.time = now.max(self.time.saturating_add(1));
        Stamp { sender: self.sender.clone(), time: self.time }
    }
}
