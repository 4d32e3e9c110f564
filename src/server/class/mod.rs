//! A class: its teams, its secrets, and who may do what.

mod checking;
mod store;
mod study;

use std::sync::Arc;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

pub use checking::{Accepted, accept};
pub use store::Store;
pub use study::{ADVISED_PHASE, Study, StudyGame};

use super::refusal::{Answer, Ground, Refusal};
use super::{limits, secret};
use crate::base::format::FORMAT;
use crate::base::text::{Text, printable, text};
use crate::strategy::check::Checked;

pub type TeamId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Who {
    Team(TeamId),
    Leader,
    /// It only watches.
    Projector,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Class {
    format: u64,
    pub code: String,
    pub leader_key: String,
    pub projector_key: String,
    pub is_closed: bool,
    pub is_revealed: bool,
    /// For an entry's turn, where the house rules allow as many.
    pub max_steps: u64,
    /// No number is used twice, so that a newcomer never inherits a removed team's files.
    last_team: TeamId,
    pub teams: Vec<Team>,
    removed: Vec<TeamId>,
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
    tokens: Vec<String>,
    return_code: Option<ReturnCode>,
    /// When each version came, in seconds since 1970.
    pub versions: Vec<u64>,
    #[serde(skip)]
    pub entry: Option<Arc<Checked>>,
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
        Self { leader_key: secret::token()?, projector_key: secret::token()?, ..Self::default() }.emptied()
    }

    /// The leader's and the projector's pages stay signed in.
    pub fn emptied(&self) -> Result<Self, Text> {
        Ok(Self {
            format: FORMAT,
            code: secret::code()?,
            leader_key: self.leader_key.clone(),
            projector_key: self.projector_key.clone(),
            max_steps: limits::USUAL_STEPS,
            last_team: self.last_team,
            ..Self::default()
        })
    }

    pub fn identify(&self, token: &str) -> Option<Who> {
        let holders = self.teams.iter().flat_map(|team| team.tokens.iter().map(|own| (own, Who::Team(team.id))));
        let mut holders = holders.chain([(&self.leader_key, Who::Leader), (&self.projector_key, Who::Projector)]);
        holders.find(|(own, _)| secret::matches(own, token)).map(|(_, who)| who)
    }

    pub fn team(&self, id: TeamId) -> Answer<&Team> {
        self.teams.iter().find(|team| team.id == id).ok_or_else(no_such_team)
    }

    pub fn team_mut(&mut self, id: TeamId) -> Answer<&mut Team> {
        self.teams.iter_mut().find(|team| team.id == id).ok_or_else(no_such_team)
    }

    pub fn open_study(&self) -> Option<&Study> {
        self.studies.last().filter(|study| study.is_open)
    }

    pub fn head_count(&self) -> [usize; 2] {
        [self.teams.len(), self.teams.iter().filter(|team| team.entry.is_some()).count()]
    }

    /// A team whose graph and versions `who` may read.
    pub fn readable(&self, id: TeamId, who: Who) -> Answer<&Team> {
        let may_read = self.is_revealed || who == Who::Leader || who == Who::Team(id);
        if may_read { self.team(id) } else { Err(Ground::Forbidden.because(text!("graph-hidden"))) }
    }

    /// The team that a return code is for.
    pub fn returning(&self, code: &str) -> Option<TeamId> {
        let fits = |issued: &ReturnCode| issued.until >= seconds_now() && secret::matches(&issued.code, code);
        self.teams.iter().find(|team| team.return_code.as_ref().is_some_and(fits)).map(|team| team.id)
    }

    /// Takes the class's code with a new name, or a return code with any. Gives the team and its new token.
    pub fn join(&mut self, code: &str, name: &str, is_free: impl Fn(TeamId) -> bool) -> Answer<(Team, String)> {
        let id = match self.returning(code) {
            Some(id) => id,
            None if !secret::matches(&self.code, code) => return Err(Ground::Forbidden.because(text!("wrong-code"))),
            None if self.teams.len() >= limits::TEAMS => {
                return Err(Ground::Conflict.because(text!("class-full", limit = limits::TEAMS)));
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
        team.tokens.drain(..team.tokens.len().saturating_sub(kept));
        team.tokens.push(token.clone());
        Ok((team.clone(), token))
    }

    pub fn invite(&mut self, id: TeamId, signs_others_out: bool) -> Answer<String> {
        let (code, until) = (secret::code()?, seconds_now() + 60 * limits::RETURN_CODE_MINUTES);
        let team = self.team_mut(id)?;
        // Or whoever has taken a team over could spoil the leader's code, again and again.
        if !signs_others_out
            && team.return_code.as_ref().is_some_and(|code| code.signs_others_out && code.until >= seconds_now())
        {
            return Err(Ground::Conflict.because(text!("leader-code-waiting")));
        }
        team.return_code = Some(ReturnCode { code: code.clone(), until, signs_others_out });
        Ok(code)
    }

    pub fn rename(&mut self, id: TeamId, typed: &str, store: &Store) -> Answer<()> {
        let name = self.free_name(typed, Some(id))?;
        let team = self.team_mut(id)?;
        team.name = name;
        Ok(team.entry.clone().map_or(Ok(()), |entry| store.write_entry(team, entry.document().clone()))?)
    }

    pub fn remove(&mut self, id: TeamId, store: &Store) -> Answer<()> {
        store.withdraw(self.team(id)?.id)?;
        self.teams.retain(|team| team.id != id);
        self.removed.push(id);
        Ok(())
    }

    pub fn has_removed(&self, entry_file: &str) -> bool {
        self.removed.iter().any(|id| Store::entry_file(*id) == entry_file)
    }

    /// The name as it will be shown, if no team but `own` has it.
    fn free_name(&self, typed: &str, own: Option<TeamId>) -> Answer<String> {
        let is_invisible = |letter: &char| {
            matches!(letter, '\u{ad}' | '\u{115f}' | '\u{1160}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
                || matches!(letter, '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}')
        };
        let is_accent = |letter: &char| matches!(letter, '\u{300}'..='\u{36f}' | '\u{1ab0}'..='\u{1aff}' | '\u{1dc0}'..='\u{1dff}' | '\u{20d0}'..='\u{20ff}');
        let letters: Vec<char> = printable(typed).chars().filter(|letter| !is_invisible(letter)).collect();
        // A pile of accents would tower over the names around it.
        let visible: String =
            letters.chunk_by(|a, b| is_accent(a) && is_accent(b)).flat_map(|pile| pile.iter().take(2)).collect();
        let name = visible.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_taken =
            self.teams.iter().any(|team| Some(team.id) != own && team.name.to_lowercase() == name.to_lowercase());
        match name.chars().count() {
            0 => Err(text!("team-name-needed").into()),
            length if length > limits::NAME_LETTERS => {
                Err(text!("team-name-long", limit = limits::NAME_LETTERS).into())
            }
            _ if is_taken => Err(Ground::Conflict.because(text!("team-name-taken", name = name))),
            _ => Ok(name),
        }
    }

    pub fn check_may_hand_in(&self, id: TeamId) -> Answer<()> {
        match self.team(id)?.versions.len() {
            _ if self.is_closed => Err(Ground::Forbidden.because(text!("hand-ins-are-closed"))),
            limits::VERSIONS.. => Err(Ground::Conflict.because(text!("too-many-versions", limit = limits::VERSIONS))),
            _ => Ok(()),
        }
    }
}

fn no_such_team() -> Refusal {
    Ground::Missing.because(text!("no-such-team"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_and_a_teams_versions_have_an_end_and_a_return_code_expires() {
        let mut class = Class::new().unwrap();
        let code = class.code.clone();
        let joined: Vec<_> =
            (0..=limits::TEAMS).map(|number| class.join(&code, &number.to_string(), |id| id != 2)).collect();
        assert_eq!(joined[1].as_ref().unwrap().0.id, 3, "a file of that number is in the way");
        assert_eq!(joined[limits::TEAMS].as_ref().unwrap_err().message.key(), "class-full");

        assert_eq!(class.free_name(&format!("Z{}oë", "\u{30a}".repeat(20)), None).unwrap(), "Z\u{30a}\u{30a}oë");
        class.teams[0].versions = vec![0; limits::VERSIONS];
        assert_eq!(class.check_may_hand_in(1).unwrap_err().message.key(), "too-many-versions");

        let code = class.invite(1, true).unwrap();
        assert_eq!(class.invite(1, false).unwrap_err().message.key(), "leader-code-waiting");
        assert_eq!(class.returning(&code), Some(1));
        class.teams[0].return_code.as_mut().unwrap().until = seconds_now() - 1;
        assert_eq!(class.returning(&code), None);
    }
}
