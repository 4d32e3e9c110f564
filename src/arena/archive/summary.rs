//! Enough of a saved tournament to list it, and to know it again.

use std::time::{Duration, SystemTime};

use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::edition;
use super::games::GAMES;
use super::json::{fingerprint, was_finished};
use super::saved::{Saved, game_in, read};
use crate::arena::tournament::{Lineup, Setup};
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::text::Text;
use crate::games::catalog::AnyGame;

#[derive(Clone, Debug)]
pub struct Summary {
    pub folder: Location,
    /// When its last game was written, where the drive says so.
    played: Option<SystemTime>,
    pub name: String,
    pub system: String,
    pub is_finished: bool,
    edition: u64,
    /// `None` if this version has no such game.
    game: Option<AnyGame>,
    fingerprint: String,
    players: usize,
}

#[derive(Deserialize)]
struct SummaryJson {
    name: String,
    edition: Option<u64>,
    game: String,
    #[serde(default)]
    scenario: IndexMap<String, Value>,
    system: String,
    fingerprint: String,
    entrants: Vec<IgnoredAny>,
}

impl Summary {
    pub fn load(folder: &Location) -> Result<Self, Problem> {
        let form: SummaryJson = read(folder)?;
        Ok(Self {
            folder: folder.clone(),
            played: folder.join(GAMES).modified(),
            name: form.name,
            system: form.system,
            is_finished: was_finished(folder),
            edition: form.edition.unwrap_or(edition::FIRST),
            game: game_in(&form.game, &form.scenario).ok(),
            fingerprint: form.fingerprint,
            players: form.entrants.len(),
        })
    }

    pub(super) fn is_of(&self, setup: &Setup, lineup: &Lineup) -> bool {
        let print = fingerprint(setup, lineup);
        // Another version may have worked out the stored one in another way.
        let is_alike = |saved: Saved| fingerprint(&saved.setup, &saved.lineup) == print;
        let may_be = || self.game() == Some(setup.game.clone()) && self.players() == lineup.entrants.len();
        self.name == setup.name
            && (self.fingerprint == print || may_be() && Saved::load(&self.folder).is_ok_and(is_alike))
    }

    /// What has changed for this very tournament since it was saved.
    pub(super) fn change_of_rules(&self, setup: &Setup, lineup: &Lineup) -> Option<Text> {
        let mut setup = setup.clone();
        let mut lineup = lineup.clone();
        edition::go_back_to(self.edition, &mut setup, &mut lineup);
        lineup.change_of_rules(&setup)
    }

    /// How long ago its last game was played.
    pub fn age(&self) -> Option<Duration> {
        self.folder.now().duration_since(self.played?).ok()
    }

    pub fn game(&self) -> Option<AnyGame> {
        self.game.clone()
    }

    pub fn players(&self) -> usize {
        self.players
    }
}
