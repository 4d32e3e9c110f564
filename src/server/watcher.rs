//! Keeps the pages true when something changes outside the server: the house rules, or this computer's network.

use std::sync::Arc;
use std::time::Duration;

use super::blocking::blocking;
use super::network;
use super::state::ServerState;
use crate::arena::tournament::{Setup, WORKSHOP_FILE};
use crate::arena::workshop;
use crate::games::catalog::HouseRules;

const BETWEEN_LOOKS: Duration = Duration::from_secs(1);

/// The files that the rules come from, as they were last seen.
type RuleFiles = (Option<HouseRules>, Option<String>);

pub async fn watch(state: Arc<ServerState>, is_open_to_room: bool) {
    let mut seen = rule_files(&state);
    loop {
        let shared = state.clone();
        let before = seen.clone();
        seen = blocking(move || look(&shared, &before, is_open_to_room)).await.unwrap_or(seen);
        let _ = tokio::time::timeout(BETWEEN_LOOKS, state.requirements_changed.notified()).await;
    }
}

fn look(state: &ServerState, before: &RuleFiles, is_open_to_room: bool) -> RuleFiles {
    let files = rule_files(state);
    if files != *before
        && let Ok(Setup { rules, .. }) = workshop::setup_for(&state.store.workshop, &state.snapshot().setup.game)
    {
        state.snapshots.send_modify(|snapshot| Arc::make_mut(&mut snapshot.setup).rules = rules);
    }
    follow_network(state, is_open_to_room);
    judge_entries(state);
    files
}

fn rule_files(state: &ServerState) -> RuleFiles {
    let folder = &state.store.workshop;
    (HouseRules::of_folder(folder).ok(), folder.join(WORKSHOP_FILE).read_text().ok())
}

/// The address that the leader has chosen stays first for as long as the addresses are the same.
fn follow_network(state: &ServerState, is_open_to_room: bool) {
    let known = state.snapshot().addresses;
    let found = network::addresses(is_open_to_room, known[0].port());
    if found.len() != known.len() || found.iter().any(|address| !known.contains(address)) {
        state.snapshots.send_modify(|snapshot| snapshot.addresses = found);
    }
}

/// Each entry that has not been judged by the present game and rules.
pub fn judge_entries(state: &ServerState) {
    let Ok(requirements) = state.requirements() else { return };
    for team in &state.snapshot().class.teams {
        let Some(entry) = team.entry.as_ref().filter(|entry| !entry.is_judged_by(&requirements)) else { continue };
        let near_copy = team.strategy().and_then(|strategy| requirements.near_copy(strategy));
        let judged = entry.with_status(&requirements, entry.judge(&requirements), near_copy);
        state.change_in_memory(|class| {
            // The team may have handed in again meanwhile.
            if let Ok(team) = class.team_mut(team.id)
                && team.entry.as_ref().is_some_and(|present| Arc::ptr_eq(present, entry))
            {
                team.entry = Some(judged);
            }
        });
    }
}
