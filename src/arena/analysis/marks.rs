//! Results from pairs of games against several opponents, and how sure they are.

use crate::arena::tournament::statistics::{Spread, Z};
use crate::base::number;
use crate::base::text::{Text, text};
use crate::engine::player::Record;
use crate::games::catalog::{Ability, AnyGame};

/// What a strategy is measured in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Unit {
    /// Of the points on offer, from 0 to 1.
    #[default]
    Share,
    /// In a game.
    Profit,
}

impl Unit {
    pub fn of(game: &AnyGame) -> Self {
        if game.has(Ability::Market) { Self::Profit } else { Self::Share }
    }

    /// For messages that select on it, and for JSON.
    pub fn name(self) -> &'static str {
        ["share", "profit"][self as usize]
    }

    pub fn title(self) -> Text {
        if self == Self::Share { text!("column-share") } else { text!("column-profit") }
    }

    pub fn show(self, value: f64) -> String {
        if self == Self::Share { number::percent(value) } else { number::money(value) }
    }

    /// What the player at place 0 of the field got from a game.
    fn result(self, record: &Record) -> f64 {
        let seat = usize::from(record.players[0] != 0);
        match record.takings {
            Some(takings) => takings.profits()[seat],
            None => record.outcome.winner().map_or(0.5, |winner| f64::from(winner.index() == seat)),
        }
    }
}

/// A result, or a change in it. The 95% interval reaches `margin` to either side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub margin: f64,
    pub unit: Unit,
}

impl Estimate {
    /// Of a change: whether it is more than chance.
    pub fn is_clear(self) -> bool {
        self.value.abs() > self.margin
    }

    pub fn show(self) -> String {
        self.unit.show(self.value)
    }

    /// Of a change: in points out of 100, or in money.
    pub fn signed(self) -> String {
        match self.unit {
            Unit::Share => number::signed((self.value * 1000.0).round() / 10.0),
            Unit::Profit => format!("{}{}", if self.value < 0.0 { '−' } else { '+' }, number::money(self.value.abs())),
        }
    }

    pub fn plus_minus(self) -> String {
        match self.unit {
            Unit::Share => format!("± {}", number::tenths(self.margin * 100.0)),
            Unit::Profit => format!("±\u{a0}{}", number::money(self.margin)),
        }
    }

    /// The interval's ends.
    pub fn ends(self) -> [f64; 2] {
        let ends = [self.value - self.margin, self.value + self.margin];
        if self.unit == Unit::Share { ends.map(|end| end.clamp(0.0, 1.0)) } else { ends }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    unit: Unit,
    /// For each opponent and each pair of games, the mean result.
    results: Vec<Vec<f64>>,
    had_chance: bool,
}

impl Marks {
    pub fn new(game: &AnyGame, opponents: usize) -> Self {
        Self { unit: Unit::of(game), results: vec![Vec::new(); opponents], had_chance: false }
    }

    pub fn add(&mut self, opponent: usize, pair: &[Record; 2]) {
        self.results[opponent].push((self.unit.result(&pair[0]) + self.unit.result(&pair[1])) / 2.0);
        self.had_chance |= pair.iter().any(|record| record.had_chance);
    }

    pub fn pairs(&self, opponent: usize) -> u64 {
        self.results[opponent].len() as u64
    }

    pub fn games(&self) -> usize {
        2 * self.results.iter().map(Vec::len).sum::<usize>()
    }

    pub fn against(&self, opponent: usize) -> Option<f64> {
        let pairs = self.results.get(opponent).filter(|pairs| !pairs.is_empty())?;
        Some(pairs.iter().sum::<f64>() / pairs.len() as f64)
    }

    /// Every opponent counts the same. `None` until each has been met.
    pub fn mean(&self) -> Option<Estimate> {
        mean_of_means(self.results.iter().cloned(), self.unit, self.had_chance)
    }

    /// Pair by pair, since both had the same openings and the same luck.
    pub fn gain_over(&self, other: &Self) -> Option<Estimate> {
        let gains =
            |(own, other): (&Vec<f64>, &Vec<f64>)| own.iter().zip(other).map(|(own, other)| own - other).collect();
        mean_of_means(
            self.results.iter().zip(&other.results).map(gains),
            self.unit,
            self.had_chance || other.had_chance,
        )
    }
}

fn mean_of_means(samples: impl Iterator<Item = Vec<f64>>, unit: Unit, had_chance: bool) -> Option<Estimate> {
    // As if one more result had strayed by a whole game, so that a few equal results prove nothing.
    const DOUBT: f64 = 0.25;
    let (mut sum, mut squared_margins, mut count) = (0.0, 0.0, 0.0);
    for sample in samples {
        let size = Some(sample.len() as f64).filter(|size| *size > 0.0)?;
        let mean = sample.iter().sum::<f64>() / size;
        let margin = match unit {
            Unit::Share => {
                Z * (sample.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>() + DOUBT).sqrt() / size
            }
            Unit::Profit if !had_chance => 0.0,
            // A single result may be all luck.
            Unit::Profit => {
                sample.iter().map(|value| (*value, 1.0)).collect::<Spread>().margin().unwrap_or(3.0 * mean.abs())
            }
        };
        (sum, squared_margins, count) = (sum + mean, squared_margins + margin * margin, count + 1.0);
    }
    (count > 0.0).then(|| Estimate { value: sum / count, margin: squared_margins.sqrt() / count, unit })
}
