//! Enough of a saved tournament to list it, and to know it again.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::edition;
use super::games::GAMES;
use super::json::fingerprint;
use super::saved::{Saved, game_in, read};
use crate::arena::tournament::{Lineup, Setup};
use crate::base::problem::Problem;
use crate::base::text::Text;
use crate::games::catalog::AnyGame;

#[derive(Clone, Debug, Deserialize)]
pub struct Summary {
    #[serde(skip)]
    pub folder: PathBuf,
    /// When its last game was written, where the drive says so.
    #[serde(skip)]
    pub played: Option<SystemTime>,
    pub name: String,
    edition: Option<u64>,
    game: String,
    #[serde(default)]
    scenario: IndexMap<String, f64>,
    pub system: String,
    fingerprint: String,
    entrants: Vec<IgnoredAny>,
}

impl Summary {
    pub fn load(folder: &Path) -> Result<Self, Problem> {
        let played = folder.join(GAMES).metadata().and_then(|file| file.modified()).ok();
        Ok(Self { folder: folder.to_owned(), played, ..read(folder)? })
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
        let (mut setup, mut lineup) = (setup.clone(), lineup.clone());
        edition::go_back_to(self.edition.unwrap_or(edition::FIRST), &mut setup, &mut lineup);
        lineup.change_of_rules(&setup)
    }

    pub fn game(&self) -> Option<AnyGame> {
        game_in(&self.game, &self.scenario).ok()
    }

    pub fn players(&self) -> usize {
        self.entrants.len()
    }
}
