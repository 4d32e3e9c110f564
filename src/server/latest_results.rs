//! Puts the latest tournament's results on the pages, under the teams' present names.

use std::sync::Arc;

use super::class::Class;
use super::limits::locked;
use super::show;
use super::snapshot::LatestTournament;
use super::state::ServerState;
use crate::arena::archive::Saved;
use crate::arena::tournament::{Lineup, Pairing, Results};
use crate::base::job::{self, Job};

fn with_present_names(as_played: Arc<Results>, class: &Class) -> Arc<LatestTournament> {
    let mut results = as_played.clone();
    let entrants = &as_played.lineup.entrants;
    for (place, entrant) in entrants.iter().enumerate() {
        let Some(name) = class.new_name_of(entrant) else { continue };
        // Seeds go by the names, and a replay's scores need those that the games had.
        let seed_against = |other| as_played.setup.pairing_seed(entrants, &Pairing::new(0, place, other));
        let renamed = &mut Arc::make_mut(&mut results).lineup.entrants[place];
        renamed.past.seeds = (0..entrants.len()).map(seed_against).collect();
        renamed.name = name;
    }
    if results.lineup.entrants.iter().any(|entrant| entrant.title() != entrant.name) {
        results = Arc::new(Arc::unwrap_or_clone(results).for_screens());
    }
    let mut public = results.clone();
    let Lineup { warnings, rejected, likenesses, .. } = &results.lineup;
    if warnings.len() + rejected.len() + likenesses.len() > 0 {
        let lineup = &mut Arc::make_mut(&mut public).lineup;
        lineup.warnings.clear();
        lineup.rejected.clear();
        lineup.likenesses.clear();
    }
    Arc::new(LatestTournament { results, public, as_played, reports: Default::default() })
}

pub fn publish(state: &ServerState, played: Arc<Results>) {
    let tournament = with_present_names(played, &state.snapshot().class);
    state.snapshots.send_modify(|snapshot| snapshot.tournament = Some(tournament));
}

/// Call it after a team is renamed or removed.
pub fn take_new_names(state: &ServerState) {
    show::renew_voters(state);
    let snapshot = state.snapshot();
    let Some(before) = snapshot.tournament else { return };
    let now = with_present_names(before.as_played.clone(), &snapshot.class);
    // New results end a show, which a team that did not play must not do.
    if (0..now.results.lineup.entrants.len()).any(|entrant| now.results.name(entrant) != before.results.name(entrant)) {
        state.snapshots.send_modify(|snapshot| snapshot.tournament = Some(now));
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
