//! The two lines that a room is measured against.

use super::subject::Subject;
use crate::engine::game::Seat;
use crate::games::catalog::{Dial, Economy, Scenario, Yardstick};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Yardsticks {
    pub equilibrium: Option<Level>,
    /// The equilibrium holds for each single round, but looking ahead may pay.
    pub is_for_one_round: bool,
    pub common: Option<Level>,
    /// From 0.
    pub shock_round: Option<usize>,
}

/// Each pair is for the rounds before a shock, and for those from then on.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    /// The first firm's.
    pub option: [usize; 2],
    /// These two are as in [`Round`](super::course::Round).
    pub price: [f64; 2],
    pub choice: [f64; 2],
    /// For a firm, in a whole market.
    pub profit: f64,
}

impl Yardsticks {
    /// `rounds` were played, if that is not left to the scenario.
    pub fn of(scenario: &Scenario, subject: Subject, rounds: Option<usize>) -> Self {
        let shock_round = scenario.get(Dial::ShockRound).map(|round| (round as usize).saturating_sub(1));
        if subject == Subject::Venture {
            return Self { shock_round, ..Self::default() };
        }
        let scenario = match rounds {
            Some(rounds) => {
                scenario.clone().with(Dial::Rounds, Some(rounds.max(1) as f64)).with(Dial::MostRounds, None)
            }
            None => scenario.clone(),
        };
        let economy = Economy::of(&scenario);
        let level = |found: Yardstick| Level::of(&found, &economy, subject);
        let equilibrium = scenario.equilibrium();
        Self {
            is_for_one_round: equilibrium.is_none(),
            equilibrium: equilibrium.or_else(|| scenario.round_by_round()).map(level),
            common: scenario.best_common().map(level),
            shock_round,
        }
    }

    /// A pair's value in each of so many rounds.
    pub fn by_round(&self, [before, after]: [f64; 2], rounds: usize) -> Vec<Option<f64>> {
        let shock = self.shock_round.unwrap_or(usize::MAX);
        (0..rounds).map(|round| Some(if round < shock { before } else { after })).collect()
    }
}

impl Level {
    fn of(found: &Yardstick, economy: &Economy, subject: Subject) -> Self {
        let mut level = Self { option: [0; 2], price: [0.0; 2], choice: [0.0; 2], profit: found.profit };
        for (phase, round) in [1, economy.shock_round.unwrap_or(1)].into_iter().enumerate() {
            let choices: Vec<Option<u8>> = found.choices[phase].iter().copied().map(Some).collect();
            level.option[phase] = found.choices[phase][0].into();
            for (seat, choice) in Seat::ALL.into_iter().zip(choices.iter().flatten()) {
                let value =
                    if subject == Subject::Cooperation { f64::from(*choice == 0) } else { economy.value(*choice) };
                level.choice[phase] += value / economy.firms as f64;
                level.price[phase] +=
                    economy.price_paid(seat, round, &choices, 0).unwrap_or(value) / economy.firms as f64;
            }
        }
        level
    }
}
