//! Who the teams think will win the featured games.

use std::collections::BTreeMap;

use crate::base::face::Face;
use crate::engine::game::Seat;

/// A team that guesses. It need not have played.
#[derive(Clone, Debug, PartialEq)]
pub struct Voter {
    pub id: u32,
    pub name: String,
    pub face: Face,
}

#[derive(Clone, Debug, Default)]
pub struct Guesses {
    voters: Vec<Voter>,
    /// By the feature's number and the voter's id.
    picks: BTreeMap<(usize, u32), Seat>,
    /// The features before this one have begun, so it is too late to guess.
    first_open: usize,
}

#[cfg(any(test, feature = "server"))]
impl Guesses {
    /// It takes the place of the voter's earlier guess.
    pub fn add(&mut self, feature: usize, voter: Voter, seat: Seat) {
        if self.is_open(feature) {
            self.picks.insert((feature, voter.id), seat);
            self.voters.retain(|other| other.id != voter.id);
            self.voters.push(voter);
        }
    }

    pub fn pick(&self, feature: usize, voter: u32) -> Option<Seat> {
        self.picks.get(&(feature, voter)).copied()
    }

    /// `present` gives a voter as it is now, unless it has been removed.
    pub fn renew_voters(&mut self, present: impl Fn(u32) -> Option<Voter>) {
        self.voters = self.voters.iter().filter_map(|voter| present(voter.id)).collect();
        self.picks.retain(|(_, id), _| self.voters.iter().any(|voter| voter.id == *id));
    }
}

impl Guesses {
    pub fn is_empty(&self) -> bool {
        self.picks.is_empty()
    }

    pub fn is_open(&self, feature: usize) -> bool {
        feature >= self.first_open
    }

    /// For good, so that going back lets nobody guess what all have seen.
    pub fn close(&mut self, feature: usize) {
        self.first_open = self.first_open.max(feature + 1);
    }

    /// How many have picked each seat.
    pub(super) fn split(&self, feature: usize) -> [usize; 2] {
        Seat::BOTH.map(|seat| self.picks.iter().filter(|((of, _), pick)| *of == feature && **pick == seat).count())
    }

    /// Those who were right most often, and how often that is. `winners` has one for each feature.
    pub(super) fn best(&self, winners: &[Option<Seat>]) -> (Vec<&Voter>, usize) {
        let hits = |voter: &Voter| {
            let is_hit = |((feature, id), pick): &(&(usize, u32), &Seat)| {
                *id == voter.id && winners.get(*feature) == Some(&Some(**pick))
            };
            self.picks.iter().filter(is_hit).count()
        };
        let most = self.voters.iter().map(hits).max().unwrap_or(0);
        (self.voters.iter().filter(|voter| most > 0 && hits(voter) == most).collect(), most)
    }
}
