//! Takes a hand-in, or holds it back with a question.

use std::sync::Arc;

use super::class::{Accepted, EntryStatus, TeamId};
use super::refusal::Refusal;
use super::state::ServerState;
use crate::base::job::{self, Job};
use crate::base::problem::Problem;
use crate::studio::host::Ask;

#[derive(Clone, Debug)]
pub struct Receipt {
    pub version: usize,
    pub forfeits: bool,
    pub warnings: Vec<Problem>,
}

impl ServerState {
    /// Returns once all is on disk.
    pub async fn hand_in(self: &Arc<Self>, team: TeamId, upload: Vec<u8>, ask: Ask) -> Result<Receipt, Refusal> {
        let state = self.clone();
        let work = move || job::finish(state.hand_in_as_job(team, &upload, ask, &Job::default()));
        self.hand_ins.run(team, work).await?
    }

    /// The same as long work, which pauses during the trial.
    pub async fn hand_in_as_job(&self, id: TeamId, upload: &[u8], ask: Ask, job: &Job) -> Result<Receipt, Refusal> {
        let requirements = self.requirements()?;
        let Accepted { packed, warnings, status, near_copy } = requirements.accept(upload, job).await?;
        let forfeits = status != EntryStatus::Plays;
        if ask != Ask::Never {
            let class = self.snapshot().class;
            let team = class.team(id)?;
            let name = team.name.clone();
            let version = team.versions.len();
            if forfeits && team.entry.as_ref().is_some_and(|entry| entry.judge(&requirements) == EntryStatus::Plays) {
                return Err(Refusal::WouldReplaceWorkingEntry { name, version, warnings });
            }
            if ask == Ask::Always {
                return Err(Refusal::WouldHandInAs { name, version, warnings });
            }
        }
        self.change_blocking(|class, store| {
            class.check_may_hand_in(id)?;
            let mut team = class.team(id)?.clone();
            // Another of the team's devices may have handed the same file in during the trial.
            if store.same_version(&team, upload).is_none() {
                team = store.hand_in(class, &team, upload, &packed)?;
            }
            team.entry = team.entry.map(|entry| entry.with_status(&requirements, status, near_copy));
            let version = team.versions.len();
            *class.team_mut(id)? = team;
            Ok(Receipt { version, forfeits, warnings })
        })
    }
}
