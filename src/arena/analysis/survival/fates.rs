//! What became of each strategy, and what that shows.

use crate::base::number;
use crate::base::text::{Text, say, text};
use crate::games::catalog::AnyGame;

/// With this share, a strategy has taken over.
const NEARLY_ALL: f64 = 0.9;
/// A sentence counts any more than these.
const MOST_NAMED: usize = 5;
const MOST_BOOMS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Fate {
    pub name: String,
    /// Of all firms, in each generation from 0. A strategy that has died out has 0.
    pub shares: Vec<f64>,
    /// In a game, while all are equally common.
    pub first_profit: f64,
    /// The rival on which it fed while it grew.
    pub(super) prey: Option<String>,
}

impl Fate {
    pub fn last_share(&self) -> f64 {
        self.shares[self.shares.len() - 1]
    }

    /// Rounding must not make a survivor look extinct.
    pub fn last_share_in_words(&self) -> String {
        let share = self.last_share();
        if share < 0.01 { format!("<\u{a0}{}", number::percent(0.01)) } else { number::percent(share) }
    }

    /// The first generation in which it was most common, and its share then.
    pub fn peak(&self) -> (usize, f64) {
        self.shares.iter().copied().enumerate().rev().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
    }

    /// The first generation without it.
    pub fn died_out(&self) -> Option<usize> {
        self.shares.iter().position(|share| *share == 0.0)
    }

    /// Whether it rose clearly, and then lost half of that share or more.
    pub fn has_boomed(&self) -> bool {
        let (_, peak) = self.peak();
        peak > 1.15 * self.shares[0] && self.last_share() < peak / 2.0
    }

    fn boom_in_words(&self) -> Text {
        let words = match &self.prey {
            Some(prey) => text!("survival-preys", prey = prey),
            None => text!("survival-booms"),
        };
        let end = match self.died_out() {
            Some(generation) => text!("survival-then-dies", generation = generation),
            None => text!("survival-then-falls", share = self.last_share_in_words()),
        };
        let (generation, peak) = self.peak();
        words
            .with("name", &self.name)
            .with("peak", number::percent(peak))
            .with("generation", generation)
            .with("end", end)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Survival {
    pub game: AnyGame,
    /// The most common at the end comes first, and the first to die out last.
    pub fates: Vec<Fate>,
    /// Whether the shares had stopped changing.
    pub has_settled: bool,
    /// Of strategies that forfeited.
    pub warnings: Vec<Text>,
}

impl Survival {
    pub(super) fn new(game: &AnyGame, mut fates: Vec<Fate>, has_settled: bool, warnings: Vec<Text>) -> Self {
        fates.sort_by(|a, b| b.last_share().total_cmp(&a.last_share()).then(b.died_out().cmp(&a.died_out())));
        Self { game: game.clone(), fates, has_settled, warnings }
    }

    pub fn generations(&self) -> usize {
        self.fates[0].shares.len() - 1
    }

    pub fn findings(&self) -> Vec<Text> {
        let mut findings = vec![self.end_in_words()];
        let mut booms: Vec<&Fate> = self.fates.iter().filter(|fate| fate.has_boomed()).collect();
        booms.sort_by(|a, b| b.peak().1.total_cmp(&a.peak().1));
        findings.extend(booms.iter().take(MOST_BOOMS).map(|fate| fate.boom_in_words()));
        let deaths: Vec<String> = (self.fates.iter().rev())
            .filter_map(|fate| Some(say!("survival-death", name = &fate.name, generation = fate.died_out()?)))
            .collect();
        if !deaths.is_empty() {
            findings.push(text!(
                "survival-die-out",
                count = deaths.len(),
                all = self.fates.len(),
                list = listed(&deaths)
            ));
        }
        findings.extend((!self.has_settled).then(|| text!("survival-unsettled", generations = self.generations())));
        findings
    }

    fn end_in_words(&self) -> Text {
        let first = &self.fates[0];
        if first.last_share() >= NEARLY_ALL {
            let generation = first.shares.iter().rposition(|share| *share < NEARLY_ALL).map_or(0, |before| before + 1);
            let share = number::percent(NEARLY_ALL);
            return text!("survival-takes-over", name = &first.name, share = share, generation = generation);
        }
        if self.fates.iter().flat_map(|fate| &fate.shares).all(|share| (share - first.shares[0]).abs() < 1e-9) {
            return text!("survival-no-change");
        }
        let living = self.fates.iter().filter(|fate| fate.died_out().is_none());
        let living: Vec<String> =
            living.map(|fate| format!("{} ({})", fate.name, fate.last_share_in_words())).collect();
        text!("survival-shared", generations = self.generations(), list = listed(&living))
    }
}

fn listed(items: &[String]) -> String {
    if items.len() <= MOST_NAMED + 1 {
        items.join(", ")
    } else {
        say!("survival-and-more", list = items[..MOST_NAMED].join(", "), more = items.len() - MOST_NAMED)
    }
}
