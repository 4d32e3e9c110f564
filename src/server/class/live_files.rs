//! Each live market has a file of its own, since a running one is saved at every choice.

use std::sync::Arc;

use super::live::LiveMarkets;
use super::model::Class;
use super::store::{Store, remove_file};
use crate::arena::live::LiveMarket;
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::server::limits;

impl Store {
    pub(super) fn live_folder(&self) -> Location {
        self.own.join("live")
    }

    fn live_path(&self, number: u32) -> Location {
        self.live_folder().join(format!("market-{number}.json"))
    }

    /// In order, with those that cannot be read.
    fn live_numbers(&self) -> Vec<u32> {
        let number = |file: &Location| file.file_name().strip_prefix("market-")?.strip_suffix(".json")?.parse().ok();
        let mut numbers: Vec<u32> =
            self.live_folder().entries().unwrap_or_default().iter().filter_map(number).collect();
        numbers.sort_unstable();
        numbers
    }

    pub fn live_paths(&self) -> Vec<Location> {
        self.live_numbers().into_iter().map(|number| self.live_path(number)).collect()
    }

    pub fn next_live_number(&self) -> Option<u32> {
        let numbers = self.live_numbers();
        numbers.last().unwrap_or(&0).checked_add(1).filter(|_| numbers.len() < limits::LIVE_MARKETS)
    }

    /// One that cannot be read is no reason not to start.
    pub(super) fn read_live_markets(&self, class: &Class) -> LiveMarkets {
        let mut markets = LiveMarkets::default();
        for number in self.live_numbers() {
            let path = self.live_path(number);
            let read = |bytes: Vec<u8>| {
                LiveMarket::from_json(number, &bytes).map_err(|cause| Problem::with_file(&path, cause))
            };
            match path.read_megabytes(limits::CLASS_BYTES >> 20).and_then(read) {
                Ok(mut market) => {
                    market.let_go(|team| class.team(team).is_err());
                    markets.all.push(Arc::new(market));
                }
                Err(problem) => markets.unreadable.push(problem),
            }
        }
        // An earlier one still runs only if its file could not be read when a later one began.
        for earlier in markets.all.iter_mut().rev().skip(1).filter(|market| !market.has_ended()) {
            Arc::make_mut(earlier).end();
        }
        markets.all.retain(|market| !market.is_void());
        markets
    }

    /// One that has ended before any round was settled leaves no file.
    pub fn save_live(&self, market: &LiveMarket) -> Result<(), Problem> {
        if market.is_void() {
            self.remove_live(market.number)
        } else {
            self.live_path(market.number).write(market.to_json())
        }
    }

    pub fn remove_live(&self, number: u32) -> Result<(), Problem> {
        remove_file(&self.live_path(number))
    }
}
