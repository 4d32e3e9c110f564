//! From a search's figures to a recommendation, moves to avoid, and a reason for each.

use std::cmp::Reverse;

use super::counsel::{RESULTS, Tip};
use super::{Coached, Endgame, NOISE, Stance, line};
use crate::base::number;
use crate::base::text::{Text, text};
use crate::game::{Move, Outcome, Seat};
use crate::search::mcts::{Advice, Estimate};

const MOST_AVOIDED: usize = 4;

struct Weighed {
    estimate: Estimate,
    /// By how many points the mover wins, in a solved endgame.
    margin: Option<i32>,
    gain: i32,
    taste: i32,
}

/// Earlier fields count first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Standing {
    margin: Option<i32>,
    /// In thousandths. All moves that the search cannot tell from its own pick share the highest.
    chances: u32,
    gain: i32,
    taste: i32,
    is_picked: bool,
    visits: u32,
}

pub fn weigh<G: Coached>(game: &G, state: &G::State, advice: Advice) -> Option<(Advice, Vec<Tip>)> {
    let (mover, endgame, pick) = (game.mover(state), game.endgame(state), advice.of(advice.best)?.clone());
    let weighed = |estimate: Estimate| {
        let lead = endgame.as_ref().map(|endgame| endgame(&game.play(state, estimate.candidate)));
        let exact = |lead| Outcome::seen_by(mover).map(|outcome| f64::from(outcome == Outcome::of_lead(lead)));
        Weighed {
            margin: lead.map(|lead| if mover == Seat::First { lead } else { -lead }),
            gain: game.quick_gain(state, estimate.candidate),
            taste: game.taste(state, estimate.candidate),
            estimate: Estimate {
                shares: lead.map_or(estimate.shares, exact),
                proven: estimate.proven || lead.is_some(),
                ..estimate
            },
        }
    };
    let all: Vec<Weighed> = advice.estimates.into_iter().map(weighed).collect();
    let mut ranked: Vec<&Weighed> = all.iter().collect();
    ranked.sort_by_key(|one| Reverse(one.standing(&pick)));
    let best = *ranked.first()?;
    let worst_first = ranked.iter().rev().filter(|one| one.is_worse_than(best)).map(|one| one.estimate.candidate);
    let avoided: Vec<Move> = worst_first.take((all.len() / 2).min(MOST_AVOIDED)).collect();
    let outlook = |one: &Weighed| Outlook::of(game, state, &one.estimate, endgame.as_ref());
    let tip = |one: &&Weighed| {
        let candidate = one.estimate.candidate;
        let stance = match avoided.contains(&candidate) {
            _ if candidate == best.estimate.candidate => Stance::Recommended,
            true => Stance::Avoided,
            false => Stance::Neutral,
        };
        let contrast = (stance == Stance::Avoided).then(|| outlook(best).into_contrast());
        Tip {
            candidate,
            stance,
            fact: game.remark(state, candidate, stance),
            outlook: outlook(one).into_words(),
            contrast,
        }
    };
    let (tips, best) = (ranked.iter().map(tip).collect(), best.estimate.candidate);
    Some((
        Advice { best, simulations: advice.simulations, estimates: all.into_iter().map(|one| one.estimate).collect() },
        tips,
    ))
}

impl Weighed {
    fn standing(&self, pick: &Estimate) -> Standing {
        let Self { estimate, margin, gain, taste } = self;
        let is_level = match (estimate.proven, pick.proven) {
            (true, true) => estimate.shares == pick.shares,
            (false, false) => estimate.is_tried() && estimate.chances() > pick.chances() - NOISE,
            _ => false,
        };
        let chances = match () {
            _ if is_level || margin.is_some() => u32::MAX,
            // A move that was never tried is not known to be bad.
            _ if !estimate.is_tried() => 500,
            _ => (estimate.chances() * 1e3) as u32,
        };
        Standing {
            margin: *margin,
            chances,
            gain: *gain,
            taste: *taste,
            is_picked: estimate.candidate == pick.candidate,
            visits: estimate.visits,
        }
    }

    /// Not if it is known to end the same, or if no more than the search's noise speaks against it.
    fn is_worse_than(&self, best: &Self) -> bool {
        let loss = best.estimate.chances() - self.estimate.chances();
        match (self.margin, self.estimate.proven) {
            (Some(_), _) => self.margin < best.margin,
            (None, true) => loss > 0.0,
            (None, false) => self.estimate.is_tried() && (loss > NOISE || self.gain < best.gain && loss > 0.0),
        }
    }
}

enum Outlook {
    /// One of [`RESULTS`], with the mover's points and the other's in a game that has them.
    Sure(&'static str, Option<[String; 2]>),
    Guess(String),
    Untried,
}

impl Outlook {
    fn of<G: Coached>(game: &G, state: &G::State, estimate: &Estimate, endgame: Option<&Endgame<G>>) -> Self {
        let (mover, after) = (game.mover(state), game.play(state, estimate.candidate));
        let end = endgame.map(|endgame| line::best_play(game, after, endgame).last().map_or(after, |(_, end)| end));
        let score = end
            .and_then(|end| game.payoffs(&end))
            .map(|points| [mover, mover.other()].map(|seat| number::show(points[seat.index()])));
        match estimate.shares.iter().position(|share| *share == 1.0).filter(|_| estimate.proven) {
            Some(result) => Self::Sure(RESULTS[result], score),
            // Only a proof is sure.
            None if estimate.is_tried() => Self::Guess(number::percent(estimate.chances().clamp(0.01, 0.99))),
            None => Self::Untried,
        }
    }

    fn into_words(self) -> Text {
        match self {
            Self::Sure(result, Some([mine, theirs])) => {
                text!("outlook-score", result = result, mine = mine, theirs = theirs)
            }
            Self::Sure(result, None) => text!("outlook-proven", result = result),
            Self::Guess(chances) => text!("outlook-guess", chances = chances),
            Self::Untried => text!("outlook-untried"),
        }
    }

    fn into_contrast(self) -> Text {
        match self {
            Self::Sure(_, Some([mine, theirs])) => text!("contrast-score", mine = mine, theirs = theirs),
            Self::Sure(result, None) => text!("contrast-proven", result = result),
            Self::Guess(chances) => text!("contrast-guess", chances = chances),
            Self::Untried => text!("outlook-untried"),
        }
    }
}
