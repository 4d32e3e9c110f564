//! The class's show, and the secret that the results are until it has told them.

use std::sync::Arc;

use super::class::{Team, TeamId};
use super::state::ServerState;
use crate::arena::report::show::{Guesses, Show, Voter};
use crate::arena::tournament::Results;
use crate::engine::game::Seat;
use crate::studio::reply::Reply;
use crate::studio::tournament::slideshow::{self, Slideshow};

pub fn begin(state: &ServerState, results: Arc<Results>, show: Arc<Show>) {
    // Otherwise a team could look up what it is asked to guess.
    keep_secret(state, true);
    state.room.begin_show(Slideshow::new(results, show, Some(Guesses::default())));
}

/// Leaving early keeps the secret, since it may be a slip.
pub fn steer(state: &ServerState, message: slideshow::Message) -> Reply<slideshow::Message> {
    let mut reply = Reply::none();
    let mut has_told_winner = false;
    if matches!(message, slideshow::Message::Leave) {
        state.room.end_show();
    }
    state.room.change_show(|show| {
        reply = show.update(message);
        has_told_winner = show.show.has_told_winner(show.place());
    });
    if has_told_winner {
        keep_secret(state, false);
    }
    reply
}

pub fn keep_secret(state: &ServerState, is_kept: bool) {
    if state.snapshot().class.is_kept_for_show == is_kept {
        return;
    }
    let saved = state.change_blocking(|class, _| {
        class.is_kept_for_show = is_kept;
        Ok(())
    });
    // A full disk must not hold the show up.
    if saved.is_err() {
        state.change_in_memory(|class| class.is_kept_for_show = is_kept);
    }
}

/// It counts only while the show asks about this feature.
pub fn guess(state: &ServerState, team: TeamId, feature: usize, seat: Seat) {
    let Ok(voter) = state.snapshot().class.team(team).map(voter) else { return };
    state.room.change_show(|show| {
        if show.open_question() == Some(feature)
            && let Some(guesses) = &mut show.guesses
        {
            guesses.add(feature, voter, seat);
        }
    });
}

/// Call it after a team is renamed or removed.
pub fn renew_voters(state: &ServerState) {
    let class = state.snapshot().class;
    state.room.change_show(|show| {
        if let Some(guesses) = &mut show.guesses {
            guesses.renew_voters(|id| class.team(id).ok().map(voter));
        }
    });
}

fn voter(team: &Team) -> Voter {
    Voter { id: team.id, name: team.name.clone(), face: team.face() }
}
