//! From a search's figures to a recommendation, moves to avoid, and a reason for each.

use std::sync::Arc;

use super::{Coached, Endgame, Stance, line};
use crate::base::chance::Seed;
use crate::base::number;
use crate::base::text::{Text, text};
use crate::game::{Move, Outcome, Rules, Seat};
use crate::player::Recipe;
use crate::search::mcts::{Advice, Estimate, Tree};

/// As messages select on them.
const RESULTS: [&str; 3] = ["win", "draw", "loss"];
const MOST_AVOIDED: usize = 4;
/// This near to a sure win or loss, the search no longer tells good moves from careless ones.
const ALL_BUT_DECIDED: f64 = 0.04;

#[derive(Clone, Debug)]
pub struct Counsel {
    /// Those that led to the position.
    pub moves: Vec<Move>,
    /// In a solved endgame its shares are the exact ones.
    pub advice: Advice,
    /// One for each legal move: the recommended one first, and the worst last.
    pub tips: Vec<Tip>,
    pub tree: Arc<Tree>,
    pub engine: Recipe,
    pub(super) seed: Seed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tip {
    pub candidate: Move,
    pub stance: Stance,
    pub fact: Option<Text>,
    pub outlook: Text,
}

impl Tip {
    /// `named` is its move in words.
    pub fn title(&self, named: Text) -> Text {
        match self.stance {
            Stance::Recommended => text!("tip-recommended", named = named),
            Stance::Avoided => text!("tip-avoided", named = named),
            Stance::Neutral => named,
        }
    }

    pub fn reason(&self) -> String {
        self.fact.iter().chain([&self.outlook]).map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }
}

impl Counsel {
    /// Where its figures come from.
    pub fn source(&self) -> Text {
        match self.engine {
            _ if self.advice.estimates.iter().all(|estimate| estimate.proven) => text!("counsel-exact"),
            Recipe::Net(..) => text!("counsel-by-net", simulations = self.advice.simulations),
            _ => text!("counsel-by-playouts", simulations = self.advice.simulations),
        }
    }

    /// What happens with the last of the first `shown` moves of a line. `words` names a move.
    pub fn caption(&self, rules: &dyn Rules, line: &[Move], shown: usize, words: impl Fn(Move) -> Text) -> Text {
        let Some(last) = shown.checked_sub(1) else { return text!("line-start") };
        let (after, me) = (
            |plies: usize| rules.position(&[&self.moves[..], &line[..plies]].concat()),
            rules.position(&self.moves).mover,
        );
        let played = match after(last).mover == me {
            true => text!("line-mine", named = words(line[last])),
            false => text!("line-theirs", named = words(line[last])),
        };
        let Some(outcome) = after(shown).outcome else { return played };
        text!(
            "line-end",
            played = played,
            result = RESULTS[outcome.place_for(me)]
        )
    }

    pub fn tip(&self, candidate: Move) -> Option<&Tip> {
        self.tips.iter().find(|tip| tip.candidate == candidate)
    }

    /// The recommended move, and then those to avoid, from the worst on.
    pub fn marked(&self) -> impl Iterator<Item = &Tip> {
        self.tips.iter().take(1).chain(self.tips.iter().rev().filter(|tip| tip.stance == Stance::Avoided))
    }
}

struct Weighed {
    estimate: Estimate,
    /// By how many points the mover wins, in a solved endgame.
    margin: Option<i32>,
    gain: i32,
}

pub fn weigh<G: Coached>(game: &G, state: &G::State, advice: Advice) -> (Advice, Vec<Tip>) {
    let (mover, endgame) = (game.mover(state), game.endgame(state));
    let weighed = |estimate: Estimate| {
        let lead = endgame.as_ref().map(|endgame| endgame(&game.play(state, estimate.candidate)));
        let exact = |lead| Outcome::seen_by(mover).map(|outcome| f64::from(outcome == Outcome::of_lead(lead)));
        Weighed {
            margin: lead.map(|lead| if mover == Seat::First { lead } else { -lead }),
            gain: game.quick_gain(state, estimate.candidate),
            estimate: Estimate {
                shares: lead.map_or(estimate.shares, exact),
                proven: estimate.proven || lead.is_some(),
                ..estimate
            },
        }
    };
    let all: Vec<Weighed> = advice.estimates.into_iter().map(weighed).collect();
    let ranked = rank(&all, advice.best);
    let (best, mut to_avoid) = (ranked[0], (ranked.len() / 2).min(MOST_AVOIDED));
    let twins = game.twins(state, best.estimate.candidate);
    let tip = |one: &Weighed| {
        let candidate = one.estimate.candidate;
        let stance = match () {
            _ if candidate == best.estimate.candidate => Stance::Recommended,
            _ if to_avoid > 0 && one.is_worse_than(best) && !twins.contains(&candidate) => Stance::Avoided,
            _ => Stance::Neutral,
        };
        to_avoid -= usize::from(stance == Stance::Avoided);
        let outlook = outlook(game, state, &one.estimate, endgame.as_ref());
        Tip { candidate, stance, fact: game.remark(state, candidate, stance), outlook }
    };
    let mut tips: Vec<Tip> = ranked.iter().copied().rev().map(tip).collect();
    tips.reverse();
    let best = best.estimate.candidate;
    (
        Advice { best, simulations: advice.simulations, estimates: all.into_iter().map(|one| one.estimate).collect() },
        tips,
    )
}

/// From the best to the worst. `chosen` is the search's own pick.
fn rank(all: &[Weighed], chosen: Move) -> Vec<&Weighed> {
    let pick = all.iter().find(|one| one.estimate.candidate == chosen).map(|one| &one.estimate);
    let decided =
        pick.filter(|pick| !pick.proven).map(Estimate::chances).filter(|top| top.min(1.0 - top) < ALL_BUT_DECIDED);
    let key = |one: &Weighed| {
        let Estimate { candidate, visits, proven, .. } = one.estimate;
        let is_level =
            decided.is_some_and(|top| !proven && visits > 0 && one.estimate.chances() > top - ALL_BUT_DECIDED / 2.0);
        let is_top = is_level || candidate == chosen && one.margin.is_none();
        // A move that was never tried is not known to be bad.
        let chances = if visits == 0 && !proven { 0.5 } else { one.estimate.chances() };
        (one.margin, is_top, if is_level { 0 } else { (chances * 1e3) as u32 }, one.gain, candidate == chosen, visits)
    };
    let mut ranked: Vec<&Weighed> = all.iter().collect();
    ranked.sort_by_key(|one| std::cmp::Reverse(key(one)));
    ranked
}

impl Weighed {
    /// Not if it is known to end the same, or if nothing speaks against it.
    fn is_worse_than(&self, best: &Self) -> bool {
        match (self.margin, self.estimate.proven) {
            (Some(_), _) => self.margin < best.margin,
            (None, true) => self.estimate.chances() < best.estimate.chances(),
            (None, false) => {
                self.estimate.visits > 0 && (self.estimate.chances() < best.estimate.chances() || self.gain < best.gain)
            }
        }
    }
}

fn outlook<G: Coached>(game: &G, state: &G::State, estimate: &Estimate, endgame: Option<&Endgame<G>>) -> Text {
    let (mover, after) = (game.mover(state), game.play(state, estimate.candidate));
    let end = endgame.map(|endgame| line::best_play(game, after, endgame).last().map_or(after, |(_, end)| end));
    let result = RESULTS[estimate.shares.iter().position(|share| *share == 1.0).unwrap_or(0)];
    match end.and_then(|end| game.payoffs(&end)) {
        Some(points) => {
            let [mine, theirs] = [mover, mover.other()].map(|seat| number::show(points[seat.index()]));
            text!("outlook-score", result = result, mine = mine, theirs = theirs)
        }
        None if estimate.proven => text!("outlook-proven", result = result),
        None if estimate.visits == 0 && estimate.shares == [0.0; 3] => text!("outlook-untried"),
        // Only a proof is sure.
        None => text!("outlook-guess", chances = number::percent(estimate.chances().clamp(0.01, 0.99))),
    }
}
