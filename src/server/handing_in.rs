//! Takes a hand-in, or holds it back with a question.

use std::sync::Arc;

use super::class::{Accepted, Team, TeamId, Terms, Verdict, Who};
use super::hall::Hall;
use super::lanes::Lane;
use super::refusal::{Answer, Ground, Refusal};
use crate::base::problem::Problem;
use crate::base::text::{Text, text};
use crate::studio::host::Ask;

pub struct HandedIn {
    pub version: usize,
    pub forfeits: bool,
    pub warnings: Vec<Problem>,
}

impl Hall {
    /// Returns once all is on disk.
    pub async fn hand_in(self: &Arc<Self>, team: TeamId, upload: Vec<u8>, ask: Ask) -> Answer<HandedIn> {
        let hall = self.clone();
        self.lanes.run(Lane::Workspace, Who::Team(team), move || hall.hand_in_now(team, &upload, ask)).await?
    }

    fn hand_in_now(&self, id: TeamId, upload: &[u8], ask: Ask) -> Answer<HandedIn> {
        let terms = self.terms()?;
        let Accepted { packed, warnings, verdict, near_copy } = terms.accept(upload)?;
        let forfeits = verdict != Verdict::Plays;
        if let Some(question) = question(self.now().class.team(id)?, &terms, forfeits, ask) {
            return Err(Refusal { problems: warnings, ..Ground::Conflict.because(question) });
        }
        self.change_now(|class, store| {
            class.check_may_hand_in(id)?;
            let mut team = store.hand_in(class, class.team(id)?, upload, &packed)?;
            team.entry = team.entry.map(|entry| entry.with_verdict(&terms, verdict, near_copy));
            let version = team.versions.len();
            *class.team_mut(id)? = team;
            Ok(HandedIn { version, forfeits, warnings })
        })
    }
}

fn question(team: &Team, terms: &Terms, forfeits: bool, ask: Ask) -> Option<Text> {
    let (name, version) = (&team.name, team.versions.len());
    let works = || team.entry.as_ref().is_some_and(|entry| entry.judge(terms) == Verdict::Plays);
    match ask {
        Ask::Never => None,
        _ if forfeits && works() => Some(text!("would-replace-working-entry", name = name, version = version)),
        Ask::Always => Some(text!("would-hand-in-as", name = name, version = version)),
        Ask::IfWorse => None,
    }
}
