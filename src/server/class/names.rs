//! The teams' names, and those that the leader has struck.

use unicode_segmentation::UnicodeSegmentation;

use super::entry_files::team_of_file;
use super::model::Class;
use super::team::TeamId;
use crate::arena::tournament::Entrant;
use crate::base::name;
use crate::base::text::say;
use crate::server::limits;
use crate::server::refusal::Refusal;

impl Class {
    /// The name as it will be shown, if no team but `own` has one that looks the same.
    pub(super) fn free_name(&self, typed: &str, own: Option<TeamId>) -> Result<String, Refusal> {
        let name = name::tidy(typed);
        if name.is_empty() {
            return Err(Refusal::TeamNameNeeded);
        }
        if name.graphemes(true).count() > limits::NAME_LETTERS || name.chars().count() > limits::NAME_CHARACTERS {
            return Err(Refusal::TeamNameLong);
        }
        let key = name::key(&name);
        match self.teams.iter().find(|team| Some(team.id) != own && name::key(&team.name) == key) {
            Some(team) => Err(Refusal::TeamNameTaken { name: team.name.clone() }),
            None => Ok(name),
        }
    }

    /// Also of a team that has been removed.
    fn present_name(&self, id: TeamId) -> Option<String> {
        match self.team(id) {
            Ok(team) => Some(team.name.clone()),
            Err(_) => self.removed.contains(&id).then(|| say!("team-removed", number = id)),
        }
    }

    /// What a page calls the team.
    pub fn name_of(&self, id: TeamId) -> String {
        self.team(id).map_or_else(|_| say!("team-removed", number = id), |team| team.name.clone())
    }

    /// Notes a name that the team no longer has, until it is gone from all saved results.
    pub(super) fn strike(&mut self, id: TeamId, former: String) {
        let Some(present) = self.present_name(id) else { return };
        self.struck.push((id, former));
        self.struck.retain(|(team, name)| *team != id || *name != present);
        self.struck.sort();
        self.struck.dedup();
    }

    /// For the entry in this file, the names that are struck and the one to put in their place.
    pub fn struck_from(&self, file: &str) -> Option<(Vec<&str>, String)> {
        let id = team_of_file(file)?;
        let struck = self.struck.iter().filter(|(team, _)| *team == id);
        Some((struck.map(|(_, name)| name.as_str()).collect(), self.present_name(id)?))
    }

    /// What to call an entrant of a tournament whose name is struck.
    pub fn new_name_of(&self, entrant: &Entrant) -> Option<String> {
        let (struck, present) = self.struck_from(&entrant.file)?;
        struck.iter().any(|former| is_called(entrant, former)).then_some(present)
    }

    /// A file that was copied into `hand-ins` may be called `team-1.yaml` too, so the name must also fit.
    pub fn team_of(&self, entrant: &Entrant) -> Option<TeamId> {
        let id = team_of_file(&entrant.file)?;
        (is_called(entrant, &self.present_name(id)?) || self.new_name_of(entrant).is_some()).then_some(id)
    }
}

/// Among equal names, a tournament adds the file's or a number.
fn is_called(entrant: &Entrant, name: &str) -> bool {
    let rest = entrant.name.strip_prefix(name);
    rest.is_some_and(|rest| rest.is_empty() || (rest.starts_with(" (") && rest.ends_with(')')))
}
