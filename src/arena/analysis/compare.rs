//! Is A better than B? They play each random opening from both seats.

use super::{Estimate, Gauntlet};
use crate::arena::tournament::statistics::Interval;
use crate::arena::tournament::{self, Entrant, Lineup, Setup, System, Tally};
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::number;
use crate::base::problem::Result;
use crate::base::text::{Text, text};
use crate::engine::player::PlayerSpec;
use crate::games::catalog::{Ability, AnyGame};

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
    /// In a business game, this decides the verdict.
    pub profits: Option<Profits>,
    pub notes: Vec<Text>,
}

/// In a game, on average.
#[derive(Clone, Copy, Debug)]
pub struct Profits {
    /// A's and B's, against each other.
    pub in_duel: [f64; 2],
    /// For the difference. `None` if there were too few games to tell.
    pub margin: Option<f64>,
    /// How much more A earns than B against the bundled strategies, since winning duels is not what pays.
    pub lead_in_field: Estimate,
}

/// Four random moves would leave little of a very short game, and would start a price war.
pub fn usual_setup(game: &AnyGame, seed: Seed) -> Setup {
    let opening = if game.has(Ability::Market) { 0 } else { USUAL_OPENING.min(game.rules.most_plies() / 4) };
    Setup { games: USUAL_GAMES, opening, seed, ..Setup::new("", game, System::AllVsAll) }
}

pub async fn compare(setup: &Setup, specs: [PlayerSpec; 2], job: &Job) -> Result<Option<Comparison>> {
    let mut names = specs.each_ref().map(PlayerSpec::name);
    if names[0] == names[1] {
        names = ["A", "B"].map(|letter| format!("{} ({letter})", names[0]));
    }
    let entrants = specs.clone().into_iter().zip(names.clone()).map(|(spec, name)| Entrant {
        past: Default::default(),
        file: name.clone(),
        name,
        spec,
    });
    let lineup =
        Lineup { entrants: entrants.collect(), rejected: Vec::new(), warnings: Vec::new(), near_copies: Vec::new() };
    let results = crate::base::job::finish(tournament::run(setup, &lineup, job, &mut ()))?;
    let (pairing, interval) = (&results.pairings[0], results.interval(&results.pairings[0]));
    let share = pairing.tally.share();
    let profits = match pairing.profits().zip(pairing.earnings.as_ref()) {
        Some((in_duel, earnings)) => {
            let Some(lead_in_field) = lead_in_field(setup, &specs, job)? else { return Ok(None) };
            Some(Profits {
                in_duel,
                margin: earnings.lead.margin().or(pairing.is_exact().then_some(0.0)),
                lead_in_field,
            })
        }
        None => None,
    };
    let [low, high] = match (profits, interval) {
        (Some(Profits { in_duel: [a, b], margin, .. }), _) => {
            [-1.0, 1.0].map(|way| a - b + way * margin.unwrap_or(f64::INFINITY))
        }
        (None, interval) => interval.map_or([share; 2], |Interval { low, high }| [low, high]).map(|end| end - 0.5),
    };
    let verdict = match () {
        _ if low > 0.0 => Verdict::Better,
        _ if high < 0.0 => Verdict::Worse,
        _ => Verdict::Undecided,
    };
    let comparison = Comparison {
        names,
        tally: pairing.tally,
        distinct: pairing.distinct,
        interval,
        verdict,
        profits,
        opening: setup.opening,
        notes: results.notes().into_iter().filter(|note| note.key() != "note-repeats").collect(),
    };
    Ok(results.is_complete.then_some(comparison))
}

fn lead_in_field(setup: &Setup, [a, b]: &[PlayerSpec; 2], job: &Job) -> Result<Option<Estimate>> {
    let gauntlet = Gauntlet { seed: setup.seed, ..Gauntlet::usual(&setup.game, a) };
    job.announce(2 * gauntlet.games());
    Ok(gauntlet.run(a, job)?.zip(gauntlet.run(b, job)?).and_then(|(a, b)| a.marks.gain_over(&b.marks)))
}

impl Comparison {
    pub fn headline(&self) -> Text {
        let [a, b] = &self.names;
        match self.verdict {
            Verdict::Better if self.profits.is_some() => text!("duel-earns-more", a = a, b = b),
            Verdict::Worse if self.profits.is_some() => text!("duel-earns-less", a = a, b = b),
            Verdict::Undecided if self.profits.is_some() => text!("duel-earns-alike", a = a, b = b),
            Verdict::Better => text!("compare-better", a = a, b = b),
            Verdict::Worse => text!("compare-worse", a = a, b = b),
            Verdict::Undecided => text!("compare-undecided", a = a, b = b),
        }
    }

    /// What stands under the headline.
    pub fn details(&self) -> Vec<Text> {
        let Some(Profits { in_duel, margin, lead_in_field }) = self.profits else {
            return [self.figures()].into_iter().chain(self.notes.clone()).collect();
        };
        let ([a, b], [own, other]) = (&self.names, in_duel.map(number::money));
        let margin = margin.map_or_else(|| "?".to_owned(), number::money);
        let lead = format!("{} {}", lead_in_field.signed(), lead_in_field.plus_minus());
        let figures = [
            text!(
                "duel-figures",
                own = own,
                other = other,
                gap = number::money((in_duel[0] - in_duel[1]).abs()),
                margin = margin,
                games = self.tally.played()
            ),
            text!("duel-field", a = a, b = b, lead = lead),
        ];
        figures.into_iter().chain(self.notes.clone()).collect()
    }

    fn figures(&self) -> Text {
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
