//! What one stage found.

use std::collections::BTreeMap;

use super::share::Share;
use crate::arena::tournament::statistics::Spread;
use crate::base::text::Text;
use crate::engine::game::{Outcome, Place, Seat};
use crate::games::defined::RuleInBook;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Assessment {
    /// From 1.
    pub stage: u32,
    /// Between equal engines, with `simulations` a move. With none, they move at random.
    pub games: Games,
    pub simulations: u32,
    /// From the weakest engines to the strongest.
    pub ladder: Vec<Rung>,
    /// How the game ends with perfect play, if that is known.
    pub solved: Option<Outcome>,
    /// Rules that came into play in none of `all_games`.
    pub unused: Vec<RuleInBook>,
    /// Of every kind and in all stages so far, also random ones.
    pub all_games: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Games {
    /// The first player's wins, draws and losses.
    pub results: [u32; 3],
    /// In plies.
    pub length: Spread,
    /// How many games had each number of plies.
    pub lengths: BTreeMap<usize, u32>,
    /// Legal moves in a position.
    pub choices: Spread,
    /// The commonest first.
    pub finishes: Vec<(Finish, u32)>,
    pub heat: BTreeMap<Place, Heat>,
}

/// How many moves went to a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Heat {
    pub all: u32,
    pub of_winners: u32,
}

/// A way for a game to end.
#[derive(Clone, Debug, PartialEq)]
pub enum Finish {
    /// By the ending at this place in the rulebook.
    Rule(usize),
    /// Nobody could move, or both passed.
    Stopped,
    Longest,
    Repetition,
    /// In a game without a rulebook.
    Won,
    /// In a game without a rulebook, for this reason.
    Drawn(Text),
}

/// An engine against one that thinks less, from both seats in turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rung {
    /// Simulations a move.
    pub stronger: u32,
    pub weaker: u32,
    /// The stronger's wins, draws and losses.
    pub results: [u32; 3],
}

impl Rung {
    pub fn games(&self) -> u32 {
        self.results.iter().sum()
    }

    /// The stronger's share of the points. A draw counts half.
    pub fn points(&self) -> Share {
        let [won, drawn, _] = self.results.map(f64::from);
        Share::of(won + drawn / 2.0, self.games())
    }
}

impl Games {
    pub fn count(&self) -> u32 {
        self.results.iter().sum()
    }

    pub fn share(&self, games: u32) -> Share {
        Share::of(games.into(), self.count())
    }

    pub fn share_of(&self, outcome: Outcome) -> Share {
        self.share(self.results[outcome.place_for(Seat::First)])
    }

    /// The first player's share of the games that somebody won.
    pub fn first_of_decided(&self) -> Share {
        let [first, _, second] = self.results;
        Share::of(first.into(), first + second)
    }

    pub(super) fn count_finish(&mut self, finish: Finish) {
        match self.finishes.iter_mut().find(|(known, _)| *known == finish) {
            Some((_, count)) => *count += 1,
            None => self.finishes.push((finish, 1)),
        }
        self.finishes.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    }
}
