//! The figures in a child's words. A sentence is said only if it holds for the whole of its interval.

use super::figures::{Assessment, Finish, Rung};
use crate::arena::tournament::statistics::Spread;
use crate::base::text::{Text, text};
use crate::engine::game::{Outcome, Seat};

/// Of the games that somebody wins, neither seat gets more in a game that is called fair.
const FAIR: f64 = 0.65;
/// The stronger engine gets less of the points where thinking does not help.
const NO_GAIN: f64 = 0.62;
const FEW_PLIES: f64 = 5.0;
const FEW_CHOICES: f64 = 2.0;
const MANY_UNFINISHED: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Praise,
    Neutral,
    /// Something that the game's inventor may want to change.
    Doubt,
}

impl Assessment {
    pub fn verdict(&self) -> Vec<(Tone, Text)> {
        let games = &self.games;
        let mut verdict: Vec<_> = self.solved.map(solution).into_iter().collect();
        let mostly_drawn = games.share_of(Outcome::Drawn).low > 0.5;
        if mostly_drawn {
            verdict.push((Tone::Doubt, text!("assess-mostly-drawn")));
        }
        match self.fairness() {
            Some(fairness) => verdict.push(fairness),
            None if mostly_drawn => {}
            None => verdict.push((Tone::Neutral, text!("assess-fairness-open"))),
        }
        verdict.push(self.depth());
        if is_below(&games.length, FEW_PLIES) {
            verdict.push((Tone::Doubt, text!("assess-short")));
        }
        if is_below(&games.choices, FEW_CHOICES) {
            verdict.push((Tone::Doubt, text!("assess-few-choices")));
        }
        let is_often = |count: u32| games.share(count).low > MANY_UNFINISHED;
        if games.finishes.iter().any(|(finish, count)| *finish == Finish::Longest && is_often(*count)) {
            verdict.push((Tone::Doubt, text!("assess-unfinished")));
        }
        verdict
    }

    /// The engines cannot even try each move twice, so good players might fare quite differently.
    pub fn has_weak_engines(&self) -> bool {
        f64::from(self.simulations) < 2.0 * self.games.choices.mean()
    }

    fn fairness(&self) -> Option<(Tone, Text)> {
        let first = self.games.first_of_decided();
        // The least and the most that the seat in front can have.
        let (seat, least, most) = if first.seen >= 0.5 {
            ("first", first.low, first.high)
        } else {
            ("second", 1.0 - first.high, 1.0 - first.low)
        };
        // Between players who hardly think, nearly every game is even.
        let even = if self.has_weak_engines() { Tone::Neutral } else { Tone::Praise };
        Some(match (least > 0.5, most < FAIR) {
            _ if least > FAIR => (Tone::Doubt, text!("assess-far-ahead", seat = seat)),
            (true, false) => (Tone::Neutral, text!("assess-ahead", seat = seat)),
            (true, true) => (even, text!("assess-slightly-ahead", seat = seat)),
            (false, true) => (even, text!("assess-even")),
            (false, false) => return None,
        })
    }

    fn depth(&self) -> (Tone, Text) {
        let helps = |rung: &Rung| rung.points().low > 0.5;
        let is_flat = |rung: &Rung| rung.points().high < NO_GAIN;
        let ladder = &self.ladder;
        match ladder.last() {
            Some(_) if ladder.len() > 1 && ladder.iter().all(helps) => (Tone::Praise, text!("assess-deep")),
            Some(top) if ladder.iter().any(helps) && is_flat(top) => (Tone::Neutral, text!("assess-levels-off")),
            Some(_) if ladder.iter().any(helps) => (Tone::Praise, text!("assess-thinking-helps")),
            Some(_) if ladder.iter().all(is_flat) && !self.has_weak_engines() => (Tone::Doubt, text!("assess-flat")),
            _ => (Tone::Neutral, text!("assess-depth-open")),
        }
    }
}

fn solution(outcome: Outcome) -> (Tone, Text) {
    let result = match outcome {
        Outcome::Won(Seat::First) => "first",
        Outcome::Won(_) => "second",
        Outcome::Drawn => "draw",
    };
    (Tone::Neutral, text!("assess-solved", result = result))
}

fn is_below(spread: &Spread, limit: f64) -> bool {
    spread.margin().is_some_and(|margin| spread.mean() + margin < limit)
}
