//! The ranks in each case, and what they show.

use crate::base::text::{Text, text};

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
        findings.push(self.record_in_words(0));
        if !self.lead_is_clear {
            findings.push(self.record_in_words(1));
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

    fn worst_rank(&self, entrant: usize) -> usize {
        self.ranks(entrant).max().unwrap_or(1)
    }
}
