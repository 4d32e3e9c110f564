//! The server's state at one moment.

use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};

use super::class::Class;
use super::live_debrief::LiveDebrief;
use crate::arena::tournament::{Results, Setup};
use crate::base::job::Job;
use crate::base::storage::Location;
use crate::base::text::{Language, Text};

/// Everything that a page can show.
#[derive(Clone)]
pub struct Snapshot {
    pub class: Arc<Class>,
    pub setup: Arc<Setup>,
    /// The latest tournament, as far as it has come.
    pub tournament: Option<Arc<LatestTournament>>,
    pub running: Option<Job>,
    /// Why the latest tournament stopped short.
    pub tournament_error: Option<String>,
    /// Why a name that the leader has struck is still in some saved results.
    pub renaming_error: Option<String>,
    /// Why the live market's timer stands still.
    pub timer_error: Option<Text>,
    /// It may be out of date, so pages ask [`Snapshot::live_debrief`].
    pub latest_live_debrief: Option<Arc<LiveDebrief>>,
    /// The one for the invitation first. There is always one.
    pub addresses: Vec<SocketAddr>,
    /// Whether a caller has been refused for being in another network.
    pub has_turned_away: bool,
}

impl Snapshot {
    /// A table from another game says nothing about this one.
    fn tournament_in_this_game(&self) -> Option<&Arc<LatestTournament>> {
        self.tournament.as_ref().filter(|latest| self.running.is_some() || latest.results.setup.game == self.setup.game)
    }

    pub fn shown_tournament(&self) -> Option<&Arc<LatestTournament>> {
        self.tournament_in_this_game().filter(|_| !self.class.is_kept_for_show)
    }

    /// Like [`Self::ended_tournament`], but even while it is a secret.
    pub fn tournament_for_show(&self) -> Option<&Arc<LatestTournament>> {
        self.tournament_in_this_game().filter(|_| self.running.is_none())
    }

    /// That of the live market on show, once it has been worked out.
    pub fn live_debrief(&self) -> Option<&Arc<LiveDebrief>> {
        self.latest_live_debrief.as_ref().filter(|debrief| debrief.is_true_of(&self.class))
    }

    pub fn has_secret_results(&self) -> bool {
        self.class.is_kept_for_show && self.tournament_for_show().is_some()
    }

    /// The one that is shown, once no more of its games are being played.
    pub fn ended_tournament(&self) -> Option<&Arc<LatestTournament>> {
        self.shown_tournament().filter(|_| self.running.is_none())
    }

    pub fn has_begun_tournament_since(&self, before: &Self) -> bool {
        // A short one may be over before a page hears of it.
        let latest = self.class.results.last();
        let has_new_results = latest.is_some() && latest != before.class.results.last();
        before.running.is_none() && (self.running.is_some() || has_new_results)
    }
}

pub struct LatestTournament {
    /// Under the teams' present names, so that one that the leader has struck is gone from every page.
    pub results: Arc<Results>,
    /// The same, without what the checker has said of the entries. That is for the leader, and can give a graph away.
    pub public: Arc<Results>,
    /// Under the names that the tournament had.
    pub as_played: Arc<Results>,
    /// In each language, and in memory. It is slow to write, and a whole class may ask for it.
    pub reports: [OnceLock<Location>; Language::ALL.len()],
}
