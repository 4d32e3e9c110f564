//! How teams join, add a device, are renamed and leave.

use std::sync::Arc;

use serde::Deserialize;

use super::ended::{CodeEnd, KeyEnd};
use super::model::Class;
use super::store::Store;
use super::team::{Attempt, ReturnCode, Team, TeamId, seconds_now};
use crate::base::name;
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

/// A shorter attempt could be guessed.
const SHORTEST_ATTEMPT: usize = 20;

#[derive(Clone, Debug, Default, Deserialize)]
pub struct JoinForm {
    pub code: String,
    #[serde(default)]
    pub name: String,
    /// A secret that the device has made up. If the answer is lost, the same form is let in again, and no other.
    #[serde(default)]
    pub attempt: String,
}

impl JoinForm {
    fn attempt_hash(&self) -> Option<String> {
        let is_long_enough = self.attempt.bytes().filter(u8::is_ascii_alphanumeric).count() >= SHORTEST_ATTEMPT;
        is_long_enough.then(|| secret::hash(&format!("{}{}", self.attempt, self.code)))
    }
}

#[derive(Debug)]
pub struct Admission {
    pub team: Team,
    pub key: String,
    /// Whether the team's oldest device was signed out to make room.
    pub has_pushed_out: bool,
}

impl Class {
    /// The team that a return code is for.
    pub fn returning(&self, code: &str) -> Option<TeamId> {
        let fits = |issued: &ReturnCode| issued.is_valid() && secret::matches(&issued.code, code);
        self.teams.iter().find(|team| team.return_code.as_ref().is_some_and(fits)).map(|team| team.id)
    }

    /// Whether the code opens the class, or why not.
    pub fn check_code(&self, form: &JoinForm) -> Result<(), Refusal> {
        let code = &form.code;
        if secret::matches(&self.code, code) || self.returning(code).is_some() || self.earlier_try(form).is_some() {
            return Ok(());
        }
        let mut issued = self.teams.iter().filter_map(|team| team.return_code.as_ref());
        if issued.any(|issued| secret::matches(&issued.code, code)) {
            return Err(Refusal::CodeEnded(CodeEnd::Expired));
        }
        Err(self.ended.of_code(code).map_or(Refusal::WrongCode, Refusal::CodeEnded))
    }

    /// The team that has let this very form in before, and the key that it was given.
    fn earlier_try(&self, form: &JoinForm) -> Option<(TeamId, Attempt)> {
        let hash = form.attempt_hash()?;
        let needs_name = secret::matches(&self.code, &form.code);
        let name = name::key(&name::tidy(&form.name));
        for team in &self.teams {
            let attempt = team.attempts.iter().find(|own| own.hash == hash && team.key_hashes.contains(&own.key_hash));
            if let Some(attempt) = attempt
                && (!needs_name || name::key(&team.name) == name)
            {
                return Some((team.id, attempt.clone()));
            }
        }
        None
    }

    /// Takes the class's code with a new name, or a return code with any.
    pub fn admit(&mut self, form: &JoinForm, is_free: impl Fn(TeamId) -> bool) -> Result<Admission, Refusal> {
        self.check_code(form)?;
        let (id, has_pushed_out) = if let Some((id, attempt)) = self.earlier_try(form) {
            // That key never arrived, and only its hash is known.
            self.team_mut(id)?.key_hashes.retain(|hash| *hash != attempt.key_hash);
            (id, attempt.has_pushed_out)
        } else if let Some(id) = self.returning(&form.code) {
            (id, self.use_return_code(id)?)
        } else {
            (self.add_team(&form.name, is_free)?, false)
        };
        let key = secret::token()?;
        let team = self.team_mut(id)?;
        team.attempts.retain(|attempt| team.key_hashes.contains(&attempt.key_hash));
        team.key_hashes.push(secret::hash(&key));
        if let Some(hash) = form.attempt_hash() {
            team.attempts.push(Attempt { hash, key_hash: secret::hash(&key), has_pushed_out });
        }
        Ok(Admission { team: team.clone(), key, has_pushed_out })
    }

    #[cfg(test)]
    pub fn join(
        &mut self,
        code: &str,
        name: &str,
        is_free: impl Fn(TeamId) -> bool,
    ) -> Result<(Team, String), Refusal> {
        let form = JoinForm { code: code.to_owned(), name: name.to_owned(), ..JoinForm::default() };
        self.admit(&form, is_free).map(|admission| (admission.team, admission.key))
    }

    /// Makes room for one more device. True if the oldest had to go for that.
    fn use_return_code(&mut self, id: TeamId) -> Result<bool, Refusal> {
        let team = self.team_mut(id)?;
        let used = team.return_code.take().ok_or(Refusal::WrongCode)?;
        let (kept, end) =
            if used.signs_others_out { (0, KeyEnd::LetBackIn) } else { (limits::DEVICES - 1, KeyEnd::PushedOut) };
        let ended: Vec<String> = team.key_hashes.drain(..team.key_hashes.len().saturating_sub(kept)).collect();
        let has_pushed_out = end == KeyEnd::PushedOut && !ended.is_empty();
        self.ended.add_keys(ended, end);
        self.ended.add_code(&used.code, CodeEnd::Used);
        Ok(has_pushed_out)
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
        if let Some(earlier) = team.return_code.replace(ReturnCode { code: code.clone(), until, signs_others_out }) {
            self.ended.add_code(&earlier.code, if earlier.is_valid() { CodeEnd::Cancelled } else { CodeEnd::Expired });
        }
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
        self.ended.add_keys(self.team(id)?.key_hashes.clone(), KeyEnd::TeamRemoved);
        self.teams.retain(|team| team.id != id);
        self.removed.push(id);
        // Their files need no change, since loading does the same.
        for market in &mut self.live_markets.all {
            Arc::make_mut(market).let_go(|team| team == id);
        }
        self.strike(id, name);
        Ok(())
    }

    /// The key opens nothing any more, and its place is free for another device.
    pub fn sign_out(&mut self, token: &str) {
        let hash = secret::hash(token);
        for team in &mut self.teams {
            let ended = team.key_hashes.extract_if(.., |own| *own == hash).collect();
            self.ended.add_keys(ended, KeyEnd::SignedOut);
        }
    }

    /// Why a key opens nothing, if that is still known.
    pub fn end_of(&self, key: &str) -> Option<KeyEnd> {
        self.ended.of_key(key)
    }
}
