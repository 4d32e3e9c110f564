//! What two firms earn if both stick to a simple plan.

use super::{Business, Dial, Economy, Scenario};
use crate::engine::game::{Game, Move, Seat};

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
            let profit = |choice: u8| self.plain_cents(seat, round, [choice, theirs]);
            (0..self.choices).all(|other| profit(other) <= profit(mine))
        };
        let pairs = (0..self.choices).flat_map(|first| (0..self.choices).map(move |second| [first, second]));
        pairs
            .filter(|[first, second]| self.firms == 2 || first == second)
            .filter(|&[first, second]| is_best(Seat::First, first, second) && is_best(Seat::Second, second, first))
            .min_by(|a, b| self.joint_profit(round, *a).total_cmp(&self.joint_profit(round, *b)))
    }

    /// The one choice that, made by both, earns the two of them most in this round.
    pub fn best_common_in(&self, round: u16) -> [u8; 2] {
        let common = (0..self.choices).rev().map(|choice| [choice; 2]);
        common.max_by(|a, b| self.joint_profit(round, *a).total_cmp(&self.joint_profit(round, *b))).unwrap_or_default()
    }

    fn joint_profit(&self, round: u16, [first, second]: [u8; 2]) -> f64 {
        (self.plain_cents(Seat::First, round, [first, second]) + self.plain_cents(Seat::Second, round, [second, first]))
            as f64
    }
}

impl Scenario {
    /// Against a rival that keeps to it, no other playthrough through the whole game earns more.
    ///
    /// `None` also where that is not certain, because one round bears on the next.
    pub fn equilibrium(&self) -> Option<Yardstick> {
        let found = self.round_by_round()?;
        let holds = !found.ends_in_ruin && !self.loyalty_may_pay(&found) && !self.ruin_may_pay(&found);
        holds.then_some(found)
    }

    /// Both firms play the equilibrium of each single round.
    pub fn round_by_round(&self) -> Option<Yardstick> {
        self.yardstick(Economy::equilibrium_in)
    }

    /// Loyalty only holds back what a price cut wins, so it helps no firm whose rival never cuts.
    fn loyalty_may_pay(&self, Yardstick { choices: [before, after], .. }: &Yardstick) -> bool {
        let has_cut = after[0] < before[0] || after[1] < before[1];
        self.has_old_loyalty() || (self.value(Dial::Loyalty) > 0.0 && has_cut)
    }

    /// Whether a firm might gain by driving its rival bust, or by going bust itself to cut its losses.
    fn ruin_may_pay(&self, found: &Yardstick) -> bool {
        let Some(cash) = Business::new(self.clone()).cash_in_cents else { return false };
        let economy = Economy::of(self);
        let shock = economy.shock_round.unwrap_or(1);
        let [lowest, highest] = [0, economy.choices - 1];
        for seat in Seat::BOTH {
            let mut least_if_attacked = cash;
            let mut least_if_reckless = cash;
            let mut can_ruin_itself = false;
            let mut makes_losses = false;
            for round in 1..=self.rounds()[1] {
                let plan = found.choices[usize::from(round >= shock)];
                let [mine, theirs] = [plan[seat.index()], plan[seat.other().index()]];
                let cents = |choices: [u8; 2]| economy.plain_cents(seat, round, choices);
                // Who is bust by now misses this round.
                if least_if_attacked < 0 {
                    return true;
                }
                can_ruin_itself |= least_if_reckless < 0;
                makes_losses |= can_ruin_itself && cents([mine, theirs]) < 0;
                least_if_attacked += cents([mine, lowest]).min(cents([mine, highest]));
                // Selling nothing is in reach too, and with loyalty at any price.
                let idle = -(100.0 * self.value(Dial::FixedCost)).round() as i64;
                least_if_reckless += (lowest..=highest).map(|choice| cents([choice, theirs])).fold(idle, i64::min);
            }
            if makes_losses {
                return true;
            }
        }
        false
    }

    pub fn best_common(&self) -> Option<Yardstick> {
        self.yardstick(|economy, round| Some(economy.best_common_in(round)))
    }

    /// Plays the longest game, and weighs each round by how likely it is to be played.
    fn yardstick(&self, plan: impl Fn(&Economy, u16) -> Option<[u8; 2]>) -> Option<Yardstick> {
        let [fewest, most] = self.rounds();
        let game = Business::new(self.clone().with(Dial::Rounds, Some(most.into())));
        let shock = game.economy.shock_round.unwrap_or(1);
        let choices = [plan(&game.economy, 1)?, plan(&game.economy, shock)?];
        let mut books = game.start();
        let mut cents = 0.0;
        while !books.is_over {
            let round = books.rounds + 1;
            books =
                game.play(&books, Move(choices[usize::from(round >= shock)][game.mover(&books).index().min(1)].into()));
            if books.rounds == round {
                let likelihood = (f64::from(most - round + 1) / f64::from(most - fewest + 1)).min(1.0);
                cents += likelihood * books.firms.iter().map(|firm| firm.last.cents as f64).sum::<f64>();
            }
        }
        Some(Yardstick {
            choices,
            profit: cents / 100.0 / game.economy.firms as f64,
            ends_in_ruin: books.firms.iter().any(|firm| firm.is_bust),
        })
    }
}
