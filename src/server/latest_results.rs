//! Puts the latest tournament's results on the pages, under the teams' present names.

use std::sync::Arc;

use super::limits::locked;
use super::show;
use super::snapshot::LatestTournament;
use super::state::ServerState;
use crate::arena::archive::Saved;
use crate::arena::tournament::{Lineup, Pairing, Results};
use crate::base::job::{self, Job};

fn look_alike(one: &Results, other: &Results) -> bool {
    let names = |results: &Results| -> Vec<String> {
        (0..results.lineup.entrants.len()).map(|entrant| results.name(entrant).to_owned()).collect()
    };
    one.is_complete
        && other.is_complete
        && one.setup == other.setup
        && names(one) == names(other)
        && one.pairings == other.pairings
}

fn with_present_names(as_played: Arc<Results>, state: &ServerState) -> Arc<LatestTournament> {
    let snapshot = state.snapshot();
    let class = &snapshot.class;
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
    for (place, left_out) in as_played.lineup.rejected.iter().enumerate() {
        if let Some(team) = state.store.owner_of(class, &left_out.file) {
            Arc::make_mut(&mut results).lineup.rejected[place].team = Some(team.name.clone());
        }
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
    // Other public results end a show, and the removal of a team that did not play must not do that.
    // With no show they are always renewed, since the earlier ones may have a struck name inside a strategy.
    if let Some(before) = &snapshot.tournament
        && state.room.has_show_of(&before.public)
        && look_alike(&before.public, &public)
    {
        public = before.public.clone();
    }
    Arc::new(LatestTournament { results, public, as_played, reports: Default::default() })
}

pub fn publish(state: &ServerState, played: Arc<Results>) {
    let tournament = with_present_names(played, state);
    state.snapshots.send_modify(|snapshot| snapshot.tournament = Some(tournament));
}

/// Call it after a team is renamed or removed.
pub fn take_new_names(state: &ServerState) {
    show::renew_voters(state);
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
    let tournament = read.map(|results| with_present_names(Arc::new(results), state));
    state.snapshots.send_modify(|snapshot| {
        if snapshot.running.is_none() {
            snapshot.tournament = tournament;
        }
    });
}
