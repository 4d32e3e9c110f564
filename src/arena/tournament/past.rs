//! What sets the entrants of saved results apart from new ones: an earlier name, or earlier rules.

use super::{Lineup, Results, Setup};
use crate::base::chance::Seed;
use crate::base::text::{Language, Text, text};
use crate::engine::player::Record;
use crate::games::catalog::Scenario;

/// A new entrant has the default.
#[derive(Clone, Debug, Default)]
pub struct Past {
    /// Once it is renamed: the seed of its pairing with each entrant, which grew from its former name.
    pub seeds: Vec<Seed>,
    pub today: Today,
}

/// What today's rules make of a saved entrant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Today {
    #[default]
    PlaysAsThen,
    MayPlayDifferently,
    /// It no longer passes the check. Its spec only stands in for it, and must never play.
    Refused,
}

impl Lineup {
    /// What is no longer as it was when these entrants played.
    pub fn change_of_rules(&self, setup: &Setup) -> Option<Text> {
        let changed = self.entrants.iter().filter(|entrant| entrant.past.today != Today::PlaysAsThen);
        let names: Vec<&str> = changed.map(|entrant| entrant.name.as_str()).collect();
        let market = has_old_market(setup).then(|| text!("earlier-market"));
        let players = (!names.is_empty()).then(|| text!("earlier-players", names = names.join(", ")));
        match (market, players) {
            (Some(market), Some(players)) => Some(Text::verbatim(
                Language::ALL.map(|spoken| format!("{} {}", market.in_language(spoken), players.in_language(spoken))),
            )),
            (market, players) => market.or(players),
        }
    }

    /// One table never holds games under two sets of rules.
    pub fn check_rules(&self, setup: &Setup) -> Result<(), Text> {
        self.change_of_rules(setup).map_or(Ok(()), |change| Err(text!("results-earlier-rules", change = change)))
    }

    /// The same tournament for a fresh start.
    pub fn under_todays_rules(&self, setup: &Setup) -> Result<(Setup, Self), Text> {
        let mut lineup = self.clone();
        for entrant in &mut lineup.entrants {
            if entrant.past.today == Today::Refused {
                return Err(text!("saved-copy-refused", name = &entrant.name));
            }
            entrant.past.today = Today::PlaysAsThen;
        }
        Ok((Setup { game: setup.game.under_todays_rules(), ..setup.clone() }, lineup))
    }
}

impl Results {
    /// Whether running its players again shows what they thought in this game.
    pub fn can_explain(&self, record: &Record) -> bool {
        let plays_as_then = |entrant: &usize| self.lineup.entrants[*entrant].past.today == Today::PlaysAsThen;
        !has_old_market(&self.setup) && record.players.iter().all(plays_as_then)
    }
}

fn has_old_market(setup: &Setup) -> bool {
    setup.game.scenario().is_some_and(Scenario::has_old_loyalty)
}
