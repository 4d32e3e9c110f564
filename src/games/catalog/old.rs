//! Wrappers for callers that have yet to move to the families' interface. Delete each once nothing uses it.

use std::sync::Arc;

use super::games::{default_game, game};
use super::list::REGISTRY;
use super::trial::Trial;
use crate::base::job::{self, Job};
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::engine::player::Oracle;
use crate::engine::strategy::check::Checked;
use crate::games::business::{Scenario, Trade};
use crate::games::family::AnyGame;

// OLD: use `crate::games::dots_and_boxes`, and let tests/all/layers.rs allow it in the machines for one game
#[cfg(feature = "train")]
pub use crate::games::dots_and_boxes::{BoardSize, DotsAndBoxes, Sheet, net};
// OLD: use `crate::games::tic_tac_toe`, and let tests/all/layers.rs allow it in the machines for one game
pub use crate::games::tic_tac_toe::{Grid, TicTacToe, cards};

// OLD: use `usual_games`
pub fn games() -> &'static [AnyGame] {
    REGISTRY.usual_games()
}

// OLD: use `book.new_oracle(uses_book)` of `default_game().book`
pub fn connect_four_oracle(uses_book: bool) -> Box<dyn Oracle> {
    default_game().book.as_ref().expect("the default game has a book").new_oracle(uses_book)
}

// OLD: use `book.build(..)` of `default_game().book`
pub fn build_book(file: &Location, plies: usize, megabytes: usize, job: &Job) -> Result<usize> {
    default_game().book.as_ref().expect("the default game has a book").build(file, plies, megabytes, job)
}

impl Trial {
    // OLD: use `find_forfeit`
    pub fn forfeit(&self, strategy: &Arc<Checked>, max_steps: u64) -> Option<Text> {
        job::finish(self.find_forfeit(strategy, max_steps, &Job::default()))
    }
}

impl AnyGame {
    // OLD: use `market()` and its `scenario`
    pub fn scenario(&self) -> Option<&Scenario> {
        self.market().map(|market| &market.scenario)
    }

    // OLD: use `with_notation(typed)` to read a scenario, else `market()` and its `scenario.trade`
    pub fn trade(&self) -> Result<Trade, Text> {
        self.scenario().map(|scenario| scenario.trade).ok_or_else(|| text!("no-scenarios", game = self.name))
    }

    // OLD: use `variants()`, and `catalog::game("NAME:NOTATION")` for the one that is chosen
    pub fn boards(&self) -> Vec<(String, Self)> {
        let built = |notation: &str| game(&format!("{}:{notation}", self.name)).ok();
        self.variants().into_iter().filter_map(|variant| Some((variant.title, built(&variant.notation)?))).collect()
    }

    // OLD: use `listed_variant()` and its `title`
    pub fn board_title(&self) -> Option<String> {
        self.listed_variant().map(|variant| variant.title)
    }

    // OLD: use `name_in_files`
    pub fn name_with_size(&self) -> String {
        self.name_in_files()
    }

    // OLD: use `subtitle`
    pub fn variant(&self) -> Option<Text> {
        self.subtitle()
    }

    // OLD: use `full_title`
    pub fn title_with_scenario(&self) -> Text {
        self.full_title()
    }
}
