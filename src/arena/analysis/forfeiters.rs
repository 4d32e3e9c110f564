//! Who forfeits when a business field plays again. Their figures are not those of their rule.

use crate::arena::tournament::{Forfeits, Lineup, Setup};
use crate::base::text::{Text, text};
use crate::engine::player::Record;

/// For each entrant.
pub struct Forfeiters(pub Vec<Option<Forfeits>>);

impl Forfeiters {
    pub fn none_of(entrants: usize) -> Self {
        Self(vec![None; entrants])
    }

    pub fn count(&mut self, record: &Record) {
        Forfeits::count_in(&mut self.0, record);
    }

    /// They give no numbers, since one game may stand for many that would only have repeated it.
    pub fn warnings(&self, setup: &Setup, lineup: &Lineup) -> Vec<Text> {
        let mut warnings = Vec::new();
        for (entrant, forfeits) in lineup.entrants.iter().zip(&self.0) {
            let Some(Forfeits { first_reason, .. }) = forfeits else { continue };
            let words = if setup.has_tables() { text!("rerun-forfeits-at-tables") } else { text!("rerun-forfeits") };
            warnings.push(words.with("name", &entrant.name).with("reason", first_reason.clone()));
        }
        warnings
    }
}
