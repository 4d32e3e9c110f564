//! Puts the latest tournament's results on the pages, under the teams' present names.

use std::sync::Arc;

use super::class::Class;
use super::limits::locked;
use super::pages;
use super::snapshot::LatestTournament;
use super::state::ServerState;
use crate::arena::archive::Saved;
use crate::arena::tournament::Results;
use crate::base::job::{self, Job};

fn with_present_names(as_played: Arc<Results>, class: &Class) -> Arc<LatestTournament> {
    let mut results = Results::clone(&as_played);
    for entrant in &mut results.lineup.entrants {
        if let Some(name) = class.new_name_of(entrant) {
            entrant.name = name;
        }
    }
    Arc::new(LatestTournament { html: pages::results::render(&results), results, as_played })
}

pub fn publish(state: &ServerState, played: Arc<Results>) {
    let tournament = with_present_names(played, &state.snapshot().class);
    state.snapshots.send_modify(|snapshot| snapshot.tournament = Some(tournament));
}

/// Call it after a team is renamed or removed.
pub fn take_new_names(state: &ServerState) {
    if let Some(tournament) = state.snapshot().tournament {
        publish(state, tournament.as_played.clone());
    }
}

/// Brings back the tournament that was shown before a restart.
pub fn reopen(state: &ServerState) {
    let _alone = locked(&state.writing_results);
    if state.snapshot().tournament.is_none() {
        read_again(state);
    }
}

/// Shows the latest tournament as its folder now holds it.
pub fn read_again(state: &ServerState) {
    let saved =
        state.snapshot().class.results.last().and_then(|name| Saved::load(&state.store.results_path(name)).ok());
    let read = saved.and_then(|saved| job::finish(saved.results(&mut (), &Job::default())).ok());
    let tournament = read.map(|results| with_present_names(Arc::new(results), &state.snapshot().class));
    state.snapshots.send_modify(|snapshot| {
        if snapshot.running.is_none() {
            snapshot.tournament = tournament;
        }
    });
}
