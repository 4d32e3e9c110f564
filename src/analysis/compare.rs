//! Is A better than B? They play each random opening from both seats.

use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::number;
use crate::base::problem::Result;
use crate::base::text::{Text, text};
use crate::catalog::Entry;
use crate::player::Recipe;
use crate::tournament::statistics::Interval;
use crate::tournament::{self, Entrant, Lineup, Setup, System, Tally};

pub const USUAL_GAMES: u64 = 400;
pub const USUAL_OPENING: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Better,
    Worse,
    Undecided,
}

/// As A sees it.
#[derive(Clone, Debug)]
pub struct Comparison {
    pub names: [String; 2],
    pub tally: Tally,
    pub distinct: u64,
    opening: u32,
    /// For A's share of the points. Games with no chance in them have none.
    pub interval: Option<Interval>,
    pub verdict: Verdict,
    pub notes: Vec<Text>,
}

/// Four random moves would leave little of a very short game.
pub fn usual_setup(game: &'static Entry, seed: Seed) -> Setup {
    let opening = USUAL_OPENING.min(game.rules.most_plies() / 4);
    Setup { games: USUAL_GAMES, opening, seed, ..Setup::new("", game, System::AllVsAll) }
}

pub fn compare(setup: &Setup, recipes: [Recipe; 2], threads: Option<usize>, job: &Job) -> Result<Option<Comparison>> {
    let mut names = recipes.each_ref().map(Recipe::name);
    if names[0] == names[1] {
        names = ["A", "B"].map(|letter| format!("{} ({letter})", names[0]));
    }
    let entrants =
        recipes.into_iter().zip(names.clone()).map(|(recipe, name)| Entrant { file: name.clone(), name, recipe });
    let lineup = Lineup { entrants: entrants.collect(), rejected: Vec::new(), warnings: Vec::new() };
    let results = tournament::run(setup, &lineup, threads, job, &mut ())?;
    let (pairing, interval) = (&results.pairings[0], results.interval(&results.pairings[0]));
    let share = pairing.tally.share();
    let verdict = match interval.unwrap_or(Interval { low: share, high: share }) {
        Interval { low, .. } if low > 0.5 => Verdict::Better,
        Interval { high, .. } if high < 0.5 => Verdict::Worse,
        _ => Verdict::Undecided,
    };
    let comparison = Comparison {
        names,
        tally: pairing.tally,
        distinct: pairing.distinct,
        interval,
        verdict,
        opening: setup.opening,
        notes: results.notes().into_iter().filter(|note| note.key() != "note-repeats").collect(),
    };
    Ok(results.is_complete.then_some(comparison))
}

impl Comparison {
    pub fn headline(&self) -> Text {
        let [a, b] = &self.names;
        match self.verdict {
            Verdict::Better => text!("compare-better", a = a, b = b),
            Verdict::Worse => text!("compare-worse", a = a, b = b),
            Verdict::Undecided => text!("compare-undecided", a = a, b = b),
        }
    }

    pub fn figures(&self) -> Text {
        let (Tally { won, drawn, lost }, share) = (self.tally, number::percent(self.tally.share()));
        let share = match self.interval {
            Some(Interval { low, high }) => {
                text!("share-between", share = share, low = number::percent(low), high = number::percent(high))
            }
            None => text!("share-without-chance", share = share),
        };
        text!(
            "compare-figures",
            name = &self.names[0],
            won = won,
            drawn = drawn,
            lost = lost,
            share = share,
            distinct = self.distinct,
            opening = self.opening
        )
    }
}
