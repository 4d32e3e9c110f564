//! Keeps the pages true when something changes outside the server: the house rules, or this computer's network.

use std::sync::Arc;
use std::time::Duration;

use super::hall::Hall;
use super::lanes::blocking;
use super::network;
use crate::arena::tournament::{Setup, WORKSHOP_FILE};
use crate::arena::workshop;
use crate::games::catalog::HouseRules;

const BETWEEN_LOOKS: Duration = Duration::from_secs(1);

/// The files that the rules come from, as they were last seen.
type RuleFiles = (Option<HouseRules>, Option<String>);

pub async fn keep_up(hall: Arc<Hall>, is_open_to_room: bool) {
    let mut seen = rule_files(&hall);
    loop {
        let (shared, before) = (hall.clone(), seen.clone());
        seen = blocking(move || look(&shared, &before, is_open_to_room)).await.unwrap_or(seen);
        let _ = tokio::time::timeout(BETWEEN_LOOKS, hall.new_terms.notified()).await;
    }
}

fn look(hall: &Hall, before: &RuleFiles, is_open_to_room: bool) -> RuleFiles {
    let files = rule_files(hall);
    if files != *before
        && let Ok(Setup { rules, .. }) = workshop::setup_for(&hall.store.workshop, &hall.now().setup.game)
    {
        hall.now.send_modify(|now| Arc::make_mut(&mut now.setup).rules = rules);
    }
    follow_network(hall, is_open_to_room);
    judge_entries(hall);
    files
}

fn rule_files(hall: &Hall) -> RuleFiles {
    let folder = &hall.store.workshop;
    (HouseRules::of_folder(folder).ok(), folder.join(WORKSHOP_FILE).read_text().ok())
}

/// The address that the leader has chosen stays first for as long as the addresses are the same.
fn follow_network(hall: &Hall, is_open_to_room: bool) {
    let known = hall.now().addresses;
    let found = network::addresses(is_open_to_room, known[0].port());
    if found.len() != known.len() || found.iter().any(|address| !known.contains(address)) {
        hall.now.send_modify(|now| now.addresses = found);
    }
}

/// Each entry that has not been judged by the present game and rules.
pub fn judge_entries(hall: &Hall) {
    let Ok(terms) = hall.terms() else { return };
    for team in &hall.now().class.teams {
        let Some(entry) = team.entry.as_ref().filter(|entry| !entry.is_judged_by(&terms)) else { continue };
        let near_copy = team.strategy().and_then(|strategy| terms.near_copy(strategy));
        let judged = entry.with_verdict(&terms, entry.judge(&terms), near_copy);
        hall.change_in_memory(|class| {
            // The team may have handed in again meanwhile.
            if let Ok(team) = class.team_mut(team.id)
                && team.entry.as_ref().is_some_and(|present| Arc::ptr_eq(present, entry))
            {
                team.entry = Some(judged);
            }
        });
    }
}
