//! A class: its teams, its secrets, and who may do what.

mod entry;
mod entry_files;
mod files;
mod home;
mod names;
mod store;
mod study;
#[cfg(test)]
mod tests;
mod upgrade;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

pub use entry::{Accepted, Entry, EntryStatus, Requirements};
pub use home::{Opened, open};
pub use store::Store;
pub use study::{ADVISED_PHASE, Study, StudyGame};

use super::refusal::Refusal;
use super::{limits, secret};
use crate::base::format::FORMAT;
use crate::base::text::{Text, text};
use crate::engine::strategy::check::Checked;

pub type TeamId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum User {
    Team(TeamId),
    Leader,
    /// It only watches.
    Projector,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Class {
    format: u64,
    /// It tells this class's files in `hand-ins` from any other's. The first release had none.
    #[serde(default)]
    mark: String,
    /// Since it was last saved.
    #[serde(skip)]
    is_upgraded: bool,
    pub code: String,
    pub leader_key: String,
    pub projector_key: String,
    pub is_closed: bool,
    pub is_revealed: bool,
    /// Also callers that do not seem to be in the room.
    #[serde(default)]
    pub admits_other_networks: bool,
    /// For an entry's turn, where the house rules allow as many.
    pub max_steps: u64,
    /// No number is used twice, so that a newcomer never inherits a removed team's files.
    last_team: TeamId,
    pub teams: Vec<Team>,
    removed: Vec<TeamId>,
    /// Teams' former names that saved results may still hold.
    #[serde(default)]
    pub struck: Vec<(TeamId, String)>,
    /// The names of the results folders of the tournaments that it has run, the latest last.
    pub results: Vec<String>,
    /// Only the last can be open.
    #[serde(default)]
    pub studies: Vec<Study>,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Team {
    pub id: TeamId,
    pub name: String,
    /// One for each device, the oldest first.
    #[serde(default)]
    key_hashes: Vec<String>,
    /// The keys themselves, as the first release stored them. Loading turns them into hashes.
    tokens: Vec<String>,
    return_code: Option<ReturnCode>,
    /// When each version came, in seconds since 1970.
    pub versions: Vec<u64>,
    #[serde(skip)]
    pub entry: Option<Arc<Entry>>,
}

impl Team {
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

/// What becomes of the games that a team has played in the open study, when it is removed.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum StudyGames {
    Keep,
    Delete,
}

/// Lets one more computer in, once.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
struct ReturnCode {
    code: String,
    until: u64,
    signs_others_out: bool,
}

pub fn seconds_now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
}

impl Class {
    pub fn new() -> Result<Self, Text> {
        let mut class = Self::default().emptied()?;
        class.renew_leaders_keys()?;
        Ok(class)
    }

    fn renew_leaders_keys(&mut self) -> Result<(), Text> {
        (self.leader_key, self.projector_key) = (secret::token()?, secret::token()?);
        Ok(())
    }

    /// The key in the list under which there is something that no server would have stored.
    fn impossible_part(&self) -> Option<&'static str> {
        let ids: HashSet<TeamId> = self.teams.iter().map(|team| team.id).collect();
        let is_sound = |team: &Team| {
            team.name.chars().count() <= limits::NAME_CHARACTERS
                && team.versions.len() <= limits::VERSIONS
                && team.key_hashes.len() + team.tokens.len() <= limits::DEVICES
        };
        if self.teams.len() > limits::TEAMS || ids.len() < self.teams.len() || !self.teams.iter().all(is_sound) {
            Some("teams")
        } else if !self.studies.iter().all(Study::is_sound) {
            Some("studies")
        } else if self.code.len() > limits::NAME_LETTERS {
            Some("code")
        } else if !self.mark.chars().all(|letter| letter.is_ascii_alphanumeric()) {
            Some("mark")
        } else {
            None
        }
    }

    /// The leader's and the projector's pages stay signed in.
    pub fn emptied(&self) -> Result<Self, Text> {
        Ok(Self {
            format: FORMAT,
            mark: secret::code()?,
            code: secret::code()?,
            leader_key: self.leader_key.clone(),
            projector_key: self.projector_key.clone(),
            max_steps: limits::USUAL_STEPS,
            last_team: self.last_team,
            ..Self::default()
        })
    }

    pub fn identify(&self, token: &str) -> Option<User> {
        if secret::matches(&self.leader_key, token) {
            return Some(User::Leader);
        }
        if secret::matches(&self.projector_key, token) {
            return Some(User::Projector);
        }
        let hash = secret::hash(token);
        self.teams.iter().find(|team| team.key_hashes.contains(&hash)).map(|team| User::Team(team.id))
    }

    /// The key opens nothing any more, and its place is free for another device.
    pub fn sign_out(&mut self, token: &str) {
        let hash = secret::hash(token);
        self.teams.iter_mut().for_each(|team| team.key_hashes.retain(|own| *own != hash));
    }

    pub fn team(&self, id: TeamId) -> Result<&Team, Refusal> {
        self.teams.iter().find(|team| team.id == id).ok_or(Refusal::NoSuchTeam)
    }

    pub fn team_mut(&mut self, id: TeamId) -> Result<&mut Team, Refusal> {
        self.teams.iter_mut().find(|team| team.id == id).ok_or(Refusal::NoSuchTeam)
    }

    pub fn open_study(&self) -> Option<&Study> {
        self.studies.last().filter(|study| study.is_open)
    }

    pub fn head_count(&self) -> [usize; 2] {
        [self.teams.len(), self.teams.iter().filter(|team| team.takes_part()).count()]
    }

    /// A team whose graph and versions `user` may read.
    pub fn readable(&self, id: TeamId, user: User) -> Result<&Team, Refusal> {
        let may_read = self.is_revealed || user == User::Leader || user == User::Team(id);
        if may_read { self.team(id) } else { Err(Refusal::GraphHidden) }
    }

    /// The team that a return code is for.
    pub fn returning(&self, code: &str) -> Option<TeamId> {
        let fits = |issued: &ReturnCode| issued.until >= seconds_now() && secret::matches(&issued.code, code);
        self.teams.iter().find(|team| team.return_code.as_ref().is_some_and(fits)).map(|team| team.id)
    }

    /// Takes the class's code with a new name, or a return code with any. Gives the team and its new token.
    pub fn join(
        &mut self,
        code: &str,
        name: &str,
        is_free: impl Fn(TeamId) -> bool,
    ) -> Result<(Team, String), Refusal> {
        let id = match self.returning(code) {
            Some(id) => id,
            None if !secret::matches(&self.code, code) => return Err(Refusal::WrongCode),
            None if self.teams.len() >= limits::TEAMS => {
                return Err(Refusal::ClassFull);
            }
            None => {
                let name = self.free_name(name, None)?;
                let free = (self.last_team..=TeamId::MAX).skip(1).find(|id| is_free(*id));
                self.last_team = free.ok_or_else(|| text!("class-damaged", detail = "last-team"))?;
                self.teams.push(Team { id: self.last_team, name, ..Team::default() });
                self.last_team
            }
        };
        let (team, token) = (self.team_mut(id)?, secret::token()?);
        let kept =
            if team.return_code.take().is_some_and(|code| code.signs_others_out) { 0 } else { limits::DEVICES - 1 };
        team.key_hashes.drain(..team.key_hashes.len().saturating_sub(kept));
        team.key_hashes.push(secret::hash(&token));
        Ok((team.clone(), token))
    }

    pub fn invite(&mut self, id: TeamId, signs_others_out: bool) -> Result<String, Refusal> {
        let (code, until) = (secret::code()?, seconds_now() + 60 * limits::RETURN_CODE_MINUTES);
        let team = self.team_mut(id)?;
        // Or whoever has taken a team over could spoil the leader's code, again and again.
        if !signs_others_out
            && team.return_code.as_ref().is_some_and(|code| code.signs_others_out && code.until >= seconds_now())
        {
            return Err(Refusal::LeaderCodeWaiting);
        }
        team.return_code = Some(ReturnCode { code: code.clone(), until, signs_others_out });
        Ok(code)
    }

    pub fn rename(&mut self, id: TeamId, typed: &str, store: &Store) -> Result<(), Refusal> {
        let renamed = store.rename(self, self.team(id)?, self.free_name(typed, Some(id))?)?;
        let former = std::mem::replace(self.team_mut(id)?, renamed);
        self.strike(id, former.name);
        Ok(())
    }

    /// The leader must say what becomes of its games, if it has any in the open study.
    pub fn remove(&mut self, id: TeamId, games: Option<StudyGames>, store: &Store) -> Result<(), Refusal> {
        let name = self.team(id)?.name.clone();
        if games.is_none() && self.games_in_study(id) > 0 {
            return Err(Refusal::RemoveTeamInStudy { count: self.games_in_study(id) });
        }
        store.withdraw(self, id)?;
        for study in &mut self.studies {
            study.forget(id, games == Some(StudyGames::Delete));
        }
        self.teams.retain(|team| team.id != id);
        self.removed.push(id);
        self.strike(id, name);
        Ok(())
    }

    pub fn games_in_study(&self, id: TeamId) -> usize {
        self.open_study().map_or(0, |study| study.games_of(id))
    }

    pub fn check_may_hand_in(&self, id: TeamId) -> Result<(), Refusal> {
        match self.team(id)?.versions.len() {
            _ if self.is_closed => Err(Refusal::HandInsAreClosed),
            limits::VERSIONS.. => Err(Refusal::TooManyVersions),
            _ => Ok(()),
        }
    }
}
