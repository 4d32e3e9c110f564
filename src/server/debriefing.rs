//! Keeps the debrief of the live market that is on show.

use std::collections::HashMap;
use std::sync::Arc;

use super::blocking::blocking;
use super::class::TeamId;
use super::live::strategy_of;
use super::live_debrief::LiveDebrief;
use super::state::ServerState;
use crate::arena::analysis::closest_rule::{self, ClosestRule};
use crate::arena::live::LiveMarket;
use crate::base::job::{self, Job};
use crate::engine::game::Seat;

/// Runs for as long as the server does.
pub async fn keep_up(state: Arc<ServerState>) {
    let mut changes = state.snapshots.subscribe();
    loop {
        let snapshot = state.snapshot();
        let is_wanted = snapshot.class.shown_market().is_some_and(|market| market.has_ended());
        if snapshot.live_debrief().is_none() && (is_wanted || snapshot.latest_live_debrief.is_some()) {
            let shared = state.clone();
            let _ = blocking(move || renew(&shared)).await;
        }
        if changes.changed().await.is_err() {
            return;
        }
    }
}

fn renew(state: &ServerState) {
    let snapshot = state.snapshot();
    let debrief = snapshot.class.shown_market().filter(|market| market.has_ended()).map(|market| {
        // They are slow to find, and a new name changes none.
        let known = snapshot.latest_live_debrief.as_ref().filter(|before| Arc::ptr_eq(&before.market, market));
        let rules = known.map_or_else(|| closest_rules(market), |known| known.closest_rules.clone());
        let find = |stand_in: &_| strategy_of(state, &market.game, stand_in);
        Arc::new(LiveDebrief::new(market.clone(), &snapshot.class, rules, find))
    });
    state.snapshots.send_modify(|snapshot| snapshot.latest_live_debrief = debrief);
}

fn closest_rules(market: &LiveMarket) -> HashMap<TeamId, ClosestRule> {
    let mut rules = HashMap::new();
    for (place, manager) in market.people() {
        let chose_in = |round: usize| manager.chosen_rounds.contains(&(round as u32 + 1));
        let (moves, seat) = (market.tables[place.table].moves(), Seat::ALL[place.seat]);
        let found = job::finish(closest_rule::find(&market.game, moves, seat, chose_in, &Job::default()));
        rules.extend(found.map(|rule| (manager.team, rule)));
    }
    rules
}
