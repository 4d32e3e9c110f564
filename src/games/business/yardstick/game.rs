//! The yardsticks of a whole game.

use crate::engine::game::{Game, Move, PerSeat, Seat};
use crate::games::business::dial::Dial;
use crate::games::business::economy::Economy;
use crate::games::business::rules::Business;
use crate::games::business::scenario::Scenario;

/// With no noise and no mistakes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Yardstick {
    /// By seat: at first, and then after any shock.
    pub choices: [PerSeat<u8>; 2],
    /// For each firm and game, on average.
    pub profit: f64,
    pub ends_in_ruin: bool,
}

/// What one round of the plan can do to one firm, in cents.
#[derive(Clone, Copy)]
struct Risks {
    as_planned: i64,
    /// The least that one rival can leave it.
    if_attacked: i64,
    /// The least that it can bring on itself.
    if_reckless: i64,
}

impl Scenario {
    /// Against rivals that keep to it, no other course through the whole game earns more.
    ///
    /// `None` also where that is not certain, because one round bears on the next.
    pub fn equilibrium(&self) -> Option<Yardstick> {
        let found = self.round_by_round()?;
        let holds = !found.ends_in_ruin && !self.loyalty_may_pay(&found) && !self.ruin_may_pay(&found);
        holds.then_some(found)
    }

    /// All firms play the equilibrium of each single round.
    pub fn round_by_round(&self) -> Option<Yardstick> {
        self.yardstick(Economy::equilibrium_in)
    }

    pub fn best_common(&self) -> Option<Yardstick> {
        self.yardstick(|economy, round| Some(economy.best_common_in(round)))
    }

    /// Loyalty only holds back what a price cut wins, so it helps no firm whose rivals never cut.
    fn loyalty_may_pay(&self, Yardstick { choices: [before, after], .. }: &Yardstick) -> bool {
        let has_cut = after.iter().zip(before).any(|(after, before)| after < before);
        self.has_old_loyalty() || (self.value(Dial::Loyalty) > 0.0 && has_cut)
    }

    /// Whether a firm might gain by driving a rival bust, or by going bust itself to cut its losses.
    fn ruin_may_pay(&self, found: &Yardstick) -> bool {
        let game = Business::new(self.clone());
        let Some(cash) = game.cash_in_cents else { return false };
        let shock = game.economy.shock_round.unwrap_or(1);
        for seat in Seat::up_to(self.firms()) {
            let phases = [(1, &found.choices[0]), (shock, &found.choices[1])];
            let phases = phases.map(|(round, plan)| risks(&game.economy, seat, round, plan));
            let mut least_if_attacked = cash;
            let mut least_if_reckless = cash;
            let mut can_ruin_itself = false;
            for round in 1..=self.rounds()[1] {
                let risks = phases[usize::from(round >= shock)];
                can_ruin_itself |= least_if_reckless < 0;
                // Who is bust by now misses this round.
                if least_if_attacked < 0 || (can_ruin_itself && risks.as_planned < 0) {
                    return true;
                }
                least_if_attacked += risks.if_attacked;
                least_if_reckless += risks.if_reckless;
            }
        }
        false
    }

    /// Plays the longest game, and weighs each round by how likely it is to be played.
    fn yardstick(&self, plan: impl Fn(&Economy, u16) -> Option<PerSeat<u8>>) -> Option<Yardstick> {
        if !self.has_yardsticks() {
            return None;
        }
        let [fewest, most] = self.rounds();
        let game = Business::new(self.clone().with(Dial::Rounds, Some(most.into())));
        let shock = game.economy.shock_round.unwrap_or(1);
        let at_first = plan(&game.economy, 1)?;
        let choices = [at_first, if shock > 1 { plan(&game.economy, shock)? } else { at_first }];
        let mut books = game.start();
        let mut cents = 0.0;
        while !books.is_over {
            let round = books.rounds + 1;
            books = game.play(&books, Move(choices[usize::from(round >= shock)][game.mover(&books).index()].into()));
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

fn risks(economy: &Economy, seat: Seat, round: u16, plan: &PerSeat<u8>) -> Risks {
    let cents_if = |changer: Seat, choice: u8| {
        let mut choices: PerSeat<Option<u8>> = plan.iter().copied().map(Some).collect();
        choices[changer.index()] = Some(choice);
        economy.earnings(seat, round, &choices, 0, None).cents
    };
    let rivals = Seat::up_to(economy.firms).filter(|rival| *rival != seat);
    let attacks = rivals.flat_map(|rival| [0, economy.choices - 1].map(|choice| cents_if(rival, choice)));
    // Selling nothing is in reach too, and with loyalty at any price.
    let idle = -(100.0 * economy.fixed_cost).round() as i64;
    Risks {
        as_planned: cents_if(seat, plan[seat.index()]),
        if_attacked: attacks.fold(i64::MAX, i64::min),
        if_reckless: (0..economy.choices).map(|choice| cents_if(seat, choice)).fold(idle, i64::min),
    }
}
