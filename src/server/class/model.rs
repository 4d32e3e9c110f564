//! A class as it is stored, and who may do what in it.

use std::collections::HashSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::ended::Ended;
use super::live::{LiveMarkets, LiveShown};
use super::study::Study;
use super::team::{Team, TeamId, User};
use crate::arena::live::LiveMarket;
use crate::base::format::FORMAT;
use crate::base::text::Text;
use crate::server::refusal::Refusal;
use crate::server::{limits, secret};

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Class {
    format: u64,
    /// It tells this class's files in `hand-ins` from any other's. The first release had none.
    #[serde(default)]
    pub(super) mark: String,
    /// Since it was last saved.
    #[serde(skip)]
    pub(super) is_upgraded: bool,
    pub code: String,
    pub leader_key: String,
    pub projector_key: String,
    pub is_closed: bool,
    pub is_revealed: bool,
    /// Until the show has told the winner, no page has the latest results. The leader's may be on a projector too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_kept_for_show: bool,
    /// Also callers that do not seem to be in the room.
    #[serde(default)]
    pub admits_other_networks: bool,
    /// For an entry's turn, where the house rules allow as many.
    pub max_steps: u64,
    /// No number is used twice, so that a newcomer never inherits a removed team's files.
    pub(super) last_team: TeamId,
    pub teams: Vec<Team>,
    pub(super) removed: Vec<TeamId>,
    #[serde(default, skip_serializing_if = "Ended::is_empty")]
    pub(super) ended: Ended,
    /// Teams' former names that saved results may still hold.
    #[serde(default)]
    pub struck: Vec<(TeamId, String)>,
    /// The names of the results folders of the tournaments that it has run, the latest last.
    pub results: Vec<String>,
    /// Only the last can be open.
    #[serde(default)]
    pub studies: Vec<Study>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub live_shown: Option<LiveShown>,
    #[serde(skip)]
    pub live_markets: LiveMarkets,
}

impl Class {
    pub fn new() -> Result<Self, Text> {
        let mut class = Self::default().emptied()?;
        class.renew_leaders_keys()?;
        Ok(class)
    }

    pub(super) fn renew_leaders_keys(&mut self) -> Result<(), Text> {
        self.leader_key = secret::token()?;
        self.projector_key = secret::token()?;
        Ok(())
    }

    /// The key in the list under which there is something that no server would have stored.
    pub(super) fn impossible_part(&self) -> Option<&'static str> {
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

    pub fn team(&self, id: TeamId) -> Result<&Team, Refusal> {
        self.teams.iter().find(|team| team.id == id).ok_or(Refusal::NoSuchTeam)
    }

    pub fn team_mut(&mut self, id: TeamId) -> Result<&mut Team, Refusal> {
        self.teams.iter_mut().find(|team| team.id == id).ok_or(Refusal::NoSuchTeam)
    }

    pub fn open_study(&self) -> Option<&Study> {
        self.studies.last().filter(|study| study.is_open)
    }

    pub fn running_market(&self) -> Option<&Arc<LiveMarket>> {
        self.live_markets.all.last().filter(|market| !market.has_ended())
    }

    pub fn live_market(&self, number: u32) -> Option<&Arc<LiveMarket>> {
        self.live_markets.all.iter().find(|market| market.number == number)
    }

    /// The running one, or one whose debrief the room has before it.
    pub fn shown_market(&self) -> Option<&Arc<LiveMarket>> {
        match self.live_shown {
            Some(LiveShown::Market(number)) => self.running_market().or_else(|| self.live_market(number)),
            _ => self.running_market(),
        }
    }

    pub fn shows_live(&self) -> bool {
        self.is_in_lobby() || self.shown_market().is_some()
    }

    pub fn is_in_lobby(&self) -> bool {
        self.live_shown == Some(LiveShown::Lobby) && self.running_market().is_none()
    }

    /// All teams, and those with an entry that takes part.
    pub fn head_count(&self) -> [usize; 2] {
        [self.teams.len(), self.teams.iter().filter(|team| team.takes_part()).count()]
    }

    /// A team whose graph and versions `user` may read.
    pub fn readable(&self, id: TeamId, user: User) -> Result<&Team, Refusal> {
        let may_read = self.is_revealed || user == User::Leader || user == User::Team(id);
        if may_read { self.team(id) } else { Err(Refusal::GraphHidden) }
    }

    pub fn games_in_study(&self, id: TeamId) -> usize {
        self.open_study().map_or(0, |study| study.games_of(id))
    }

    pub fn check_may_hand_in(&self, id: TeamId) -> Result<(), Refusal> {
        let team = self.team(id)?;
        if self.is_closed {
            return Err(Refusal::HandInsAreClosed);
        }
        if team.versions.len() >= limits::VERSIONS {
            return Err(Refusal::TooManyVersions);
        }
        Ok(())
    }
}
