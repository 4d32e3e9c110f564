//! The ranks in each case, and what they show.

use crate::base::text::{Text, text};

/// Of those that win equally often, so many are named.
const MOST_OTHER_WINNERS: usize = 3;

/// What sets a case apart from the tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaseGroup {
    AsSet,
    Scenario,
    Noise,
    Horizon,
    Rivals,
}

impl CaseGroup {
    pub fn name(self) -> &'static str {
        match self {
            Self::AsSet => "as-set",
            Self::Scenario => "scenario",
            Self::Noise => "noise",
            Self::Horizon => "horizon",
            Self::Rivals => "rivals",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rank {
    pub rank: usize,
    /// The best and the worst rank in 95% of the resamples.
    pub interval: [usize; 2],
    /// In a game.
    pub profit: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub group: CaseGroup,
    pub title: Text,
    /// In the order of [`WhatIf::names`].
    pub ranks: Vec<Rank>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WhatIf {
    /// The best in the first case comes first.
    pub names: Vec<String>,
    pub cases: Vec<Case>,
    /// How the cases were played and how to read them.
    pub about: Text,
    /// What the first case says about first place, and why that may differ from the tournament's table.
    pub remarks: Vec<Text>,
    /// Of entrants that forfeited in any case.
    pub warnings: Vec<Text>,
    /// Whether the first case tells the best from the second best.
    pub lead_is_clear: bool,
}

impl Case {
    fn is_first_place_shared(&self) -> bool {
        self.ranks.iter().filter(|one| one.rank == 1).count() > 1
    }
}

impl WhatIf {
    pub fn findings(&self) -> Vec<Text> {
        let mut findings = self.remarks.clone();
        let leaders = if self.lead_is_clear { 1 } else { 2 };
        findings.extend((0..leaders).map(|entrant| self.record_in_words(entrant)));
        // Whoever wins most often may be none of the tournament's leaders.
        let most = (0..self.names.len()).map(|entrant| self.firsts(entrant)).max().unwrap_or(0);
        if (0..leaders).all(|entrant| self.firsts(entrant) < most) {
            let winners = (leaders..self.names.len()).filter(|entrant| self.firsts(*entrant) == most);
            findings.extend(winners.take(MOST_OTHER_WINNERS).map(|entrant| self.record_in_words(entrant)));
        }
        let unsteadiness = |entrant: &usize| (self.worst_rank(*entrant), self.ranks(*entrant).sum::<usize>());
        if let Some(steadiest) = (0..self.names.len()).min_by_key(unsteadiness)
            && self.worst_rank(steadiest) < self.worst_rank(0)
        {
            let name = &self.names[steadiest];
            findings.push(text!("what-if-steadiest", name = name, worst = self.worst_rank(steadiest)));
        }
        findings
    }

    fn record_in_words(&self, entrant: usize) -> Text {
        let won: Vec<&Case> = self.cases.iter().filter(|case| case.ranks[entrant].rank == 1).collect();
        text!(
            "what-if-winner",
            shared = won.iter().filter(|case| case.is_first_place_shared()).count(),
            name = &self.names[entrant],
            firsts = won.len(),
            cases = self.cases.len(),
            worst = self.worst_rank(entrant)
        )
    }

    fn ranks(&self, entrant: usize) -> impl Iterator<Item = usize> {
        self.cases.iter().map(move |case| case.ranks[entrant].rank)
    }

    fn firsts(&self, entrant: usize) -> usize {
        self.ranks(entrant).filter(|rank| *rank == 1).count()
    }

    fn worst_rank(&self, entrant: usize) -> usize {
        self.ranks(entrant).max().unwrap_or(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_frequent_winner_is_named_once() {
        let findings = |cases: [[usize; 3]; 3]| {
            let rank = |rank: usize| Rank { rank, interval: [rank; 2], profit: 0.0 };
            let case = |ranks: [usize; 3]| Case {
                group: CaseGroup::Noise,
                title: text!("case-slump"),
                ranks: ranks.map(rank).to_vec(),
            };
            let found = WhatIf {
                names: ["Ants", "Bees", "Cats"].map(str::to_owned).to_vec(),
                cases: cases.map(case).to_vec(),
                about: text!("what-if"),
                remarks: Vec::new(),
                warnings: Vec::new(),
                lead_is_clear: false,
            };
            found.findings().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
        };
        assert!(findings([[1, 2, 3], [2, 3, 1], [2, 3, 1]]).contains("Cats comes first in 2 of 3 cases"));
        let led = findings([[1, 2, 3], [1, 2, 3], [2, 3, 1]]);
        assert!(led.matches("Ants comes first").count() == 1 && !led.contains("Cats"), "{led}");
    }
}
