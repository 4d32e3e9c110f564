//! How teams join, add a device, are renamed and leave.

use serde::Deserialize;

use super::model::Class;
use super::store::Store;
use super::team::{ReturnCode, Team, TeamId, seconds_now};
use crate::base::text::text;
use crate::server::refusal::Refusal;
use crate::server::{limits, secret};

/// What becomes of the games that a team has played in the open study, when it is removed.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum StudyGames {
    Keep,
    Delete,
}

impl Class {
    /// The team that a return code is for.
    pub fn returning(&self, code: &str) -> Option<TeamId> {
        let fits = |issued: &ReturnCode| issued.is_valid() && secret::matches(&issued.code, code);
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
            None if secret::matches(&self.code, code) => self.add_team(name, is_free)?,
            None => return Err(Refusal::WrongCode),
        };
        let token = secret::token()?;
        let team = self.team_mut(id)?;
        let signs_others_out = team.return_code.take().is_some_and(|code| code.signs_others_out);
        let kept = if signs_others_out { 0 } else { limits::DEVICES - 1 };
        team.key_hashes.drain(..team.key_hashes.len().saturating_sub(kept));
        team.key_hashes.push(secret::hash(&token));
        Ok((team.clone(), token))
    }

    fn add_team(&mut self, name: &str, is_free: impl Fn(TeamId) -> bool) -> Result<TeamId, Refusal> {
        if self.teams.len() >= limits::TEAMS {
            return Err(Refusal::ClassFull);
        }
        let name = self.free_name(name, None)?;
        let free = (self.last_team..=TeamId::MAX).skip(1).find(|id| is_free(*id));
        let id = free.ok_or_else(|| text!("class-damaged", detail = "last-team"))?;
        self.last_team = id;
        self.teams.push(Team { id, name, ..Team::default() });
        Ok(id)
    }

    pub fn invite(&mut self, id: TeamId, signs_others_out: bool) -> Result<String, Refusal> {
        let team = self.team_mut(id)?;
        let leaders_code_waits = team.return_code.as_ref().is_some_and(|code| code.signs_others_out && code.is_valid());
        // Or whoever has taken a team over could spoil the leader's code, again and again.
        if leaders_code_waits && !signs_others_out {
            return Err(Refusal::LeaderCodeWaiting);
        }
        let code = secret::code()?;
        let until = seconds_now() + 60 * limits::RETURN_CODE_MINUTES;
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

    /// The key opens nothing any more, and its place is free for another device.
    pub fn sign_out(&mut self, token: &str) {
        let hash = secret::hash(token);
        for team in &mut self.teams {
            team.key_hashes.retain(|own| *own != hash);
        }
    }
}
