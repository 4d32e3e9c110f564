//! What two firms earn if both stick to a simple plan.

use super::{Business, Dial, Economy, Scenario};
use crate::game::{Game, Move, Seat};

/// With no noise and no mistakes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Yardstick {
    /// By seat: at first, and then after any shock.
    pub choices: [[u8; 2]; 2],
    /// For each firm and game, on average.
    pub profit: f64,
    pub ends_in_ruin: bool,
}

impl Economy {
    /// Neither firm gains in this round by changing alone. Of several such pairs it is the poorest, and there may be
    /// none.
    pub fn equilibrium_in(&self, round: u16) -> Option<[u8; 2]> {
        let is_best = |seat: Seat, mine: u8, theirs: u8| {
            let profit = |choice: u8| self.plain_profit(seat, round, [choice, theirs]);
            (0..self.choices).all(|other| profit(other) <= profit(mine))
        };
        let pairs = (0..self.choices).flat_map(|first| (0..self.choices).map(move |second| [first, second]));
        pairs
            .filter(|&[first, second]| is_best(Seat::First, first, second) && is_best(Seat::Second, second, first))
            .min_by(|a, b| self.joint_profit(round, *a).total_cmp(&self.joint_profit(round, *b)))
    }

    /// The one choice that, made by both, earns the two of them most in this round.
    pub fn best_common_in(&self, round: u16) -> [u8; 2] {
        let common = (0..self.choices).rev().map(|choice| [choice; 2]);
        common.max_by(|a, b| self.joint_profit(round, *a).total_cmp(&self.joint_profit(round, *b))).unwrap_or_default()
    }

    fn joint_profit(&self, round: u16, [first, second]: [u8; 2]) -> f64 {
        self.plain_profit(Seat::First, round, [first, second]) + self.plain_profit(Seat::Second, round, [second, first])
    }
}

impl Scenario {
    pub fn equilibrium(&self) -> Option<Yardstick> {
        self.yardstick(Economy::equilibrium_in)
    }

    pub fn best_common(&self) -> Option<Yardstick> {
        self.yardstick(|economy, round| Some(economy.best_common_in(round)))
    }

    /// Plays the longest game, and weighs each round by how likely it is to be played.
    fn yardstick(&self, plan: impl Fn(&Economy, u16) -> Option<[u8; 2]>) -> Option<Yardstick> {
        let [fewest, most] = self.rounds();
        let game = Business::new(self.clone().with(Dial::Rounds, Some(most.into())));
        let shock = game.economy.shock_round.unwrap_or(1);
        let (choices, mut books, mut cents) =
            ([plan(&game.economy, 1)?, plan(&game.economy, shock)?], game.start(), 0.0);
        while !books.is_over {
            let round = books.rounds + 1;
            books = game.play(&books, Move(choices[usize::from(round >= shock)][game.mover(&books).index()].into()));
            if books.rounds == round {
                let likelihood = (f64::from(most - round + 1) / f64::from(most - fewest + 1)).min(1.0);
                cents += likelihood * books.firms.iter().map(|firm| firm.last.cents as f64).sum::<f64>();
            }
        }
        Some(Yardstick { choices, profit: cents / 200.0, ends_in_ruin: books.firms.iter().any(|firm| firm.is_bust) })
    }
}
