//! The equilibrium and the best common choice of one round.

use crate::engine::game::{PerSeat, Seat};
use crate::games::business::economy::{Economy, Kind};
use crate::games::business::scenario::Scenario;
use crate::games::business::trade::Trade;

/// A round with no noise, no mistakes and no past.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundYardsticks {
    /// `None` if some firm would always rather change.
    pub equilibrium: Option<RoundYardstick>,
    pub best_common: RoundYardstick,
}

/// Where the firms differ, each figure is their average.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundYardstick {
    /// By seat, as places among the options.
    pub choices: PerSeat<u8>,
    /// The price or the quantity that is chosen.
    pub choice: f64,
    /// What customers pay. The dilemma has no price.
    pub price: Option<f64>,
    /// Of one firm. It is not rounded.
    pub profit: f64,
}

impl Scenario {
    /// Rounds count from 1, and a shock holds from its round on. `None` if this kind of market has no yardsticks.
    pub fn yardsticks_in(&self, round: u16) -> Option<RoundYardsticks> {
        let economy = self.has_yardsticks().then(|| Economy::of(self))?;
        Some(RoundYardsticks {
            equilibrium: economy.equilibrium_in(round).map(|choices| economy.yardstick_of(choices, round)),
            best_common: economy.yardstick_of(economy.best_common_in(round), round),
        })
    }

    /// In a venture, every round bears on the next.
    pub fn has_yardsticks(&self) -> bool {
        self.trade != Trade::Venture
    }
}

impl Economy {
    /// Choices, by seat, from which no firm gains in this round by changing alone. There may be none.
    ///
    /// Of several it is the poorest, but those in which all choose alike come first, and those with a profit before
    /// those without: a flooded market, in which the price is 0 whatever one firm does, is no yardstick.
    pub fn equilibrium_in(&self, round: u16) -> Option<PerSeat<u8>> {
        // Two firms on a straight line of demand have no such dead end, and may well compete all profit away.
        let needs_no_profit = self.firms == 2 && self.has_linear_demand();
        let counts = |choices: &PerSeat<u8>| needs_no_profit || self.joint_gross_profit(round, choices) > 0.0;
        let mut found = Vec::new();
        if self.kind != Kind::Dilemma && self.cost(Seat::First, round) == self.cost(Seat::Second, round) {
            let alike = (0..self.choices).map(|choice| self.all_choosing(choice));
            found.extend(alike.filter(|choices| self.is_equilibrium(round, choices)));
        }
        if !found.iter().any(counts) {
            found.extend(if self.firms == 2 { self.equilibria_of_two(round) } else { self.split_equilibria(round) });
        }
        if self.kind != Kind::Dilemma && found.iter().any(counts) {
            found.retain(counts);
        }
        first_with_most(found, |choices| -self.joint_gross_profit(round, choices))
    }

    /// The one choice that, made by all, earns them most in this round. Of several it is the lowest.
    pub fn best_common_in(&self, round: u16) -> PerSeat<u8> {
        let alike = (0..self.choices).map(|choice| self.all_choosing(choice));
        first_with_most(alike, |choices| self.joint_gross_profit(round, choices)).unwrap_or_default()
    }

    fn yardstick_of(&self, choices: PerSeat<u8>, round: u16) -> RoundYardstick {
        let made = as_made(&choices);
        let seats = Seat::up_to(self.firms);
        let mean = |figures: &[f64]| match figures {
            // A sum would turn three times 2.80 into 2.7999999999999994.
            [first, rest @ ..] if rest.iter().all(|figure| figure == first) => *first,
            _ => figures.iter().sum::<f64>() / figures.len() as f64,
        };
        let values: Vec<f64> = choices.iter().map(|choice| self.value(*choice)).collect();
        let prices: Option<Vec<f64>> = seats.clone().map(|seat| self.price_paid(seat, round, &made, 0)).collect();
        let profits: Vec<f64> = seats.map(|seat| self.gross_profit(seat, round, &made, None)).collect();
        RoundYardstick {
            choices,
            choice: mean(&values),
            price: prices.map(|prices| mean(&prices)),
            profit: mean(&profits) - self.fixed_cost,
        }
    }

    fn all_choosing(&self, choice: u8) -> PerSeat<u8> {
        (0..self.firms).map(|_| choice).collect()
    }

    fn equilibria_of_two(&self, round: u16) -> Vec<PerSeat<u8>> {
        let mut found = Vec::new();
        for first in 0..self.choices {
            let profit = |second: u8| self.gross_profit(Seat::Second, round, &[Some(first), Some(second)], None);
            let profits: Vec<f64> = (0..self.choices).map(profit).collect();
            let most = profits.iter().copied().fold(f64::MIN, f64::max);
            for second in (0..self.choices).filter(|second| !is_more(most, profits[usize::from(*second)])) {
                let choices = [first, second].into_iter().collect();
                if self.is_best_reply(Seat::First, round, &choices) {
                    found.push(choices);
                }
            }
        }
        found
    }

    /// Those in which some firms choose one step more than the rest. They exist where the equilibrium lies between
    /// two choices, as with six firms that would each offer 60 / 7.
    fn split_equilibria(&self, round: u16) -> Vec<PerSeat<u8>> {
        let mut found = Vec::new();
        for lower in 0..self.choices - 1 {
            let mut choices = self.all_choosing(lower);
            for seat in (1..self.firms).rev() {
                choices[seat] += 1;
                if self.is_equilibrium(round, &choices) {
                    found.push(choices);
                }
            }
        }
        found
    }

    /// Every firm is like the first or like the last.
    fn is_equilibrium(&self, round: u16, choices: &PerSeat<u8>) -> bool {
        [Seat::First, Seat::ALL[self.firms - 1]].into_iter().all(|seat| self.is_best_reply(seat, round, choices))
    }

    fn is_best_reply(&self, seat: Seat, round: u16, choices: &PerSeat<u8>) -> bool {
        let mine = choices[seat.index()];
        let mut made = as_made(choices);
        let staying = self.gross_profit(seat, round, &made, None);
        // The neighbours come first, since one of them is nearly always better.
        let neighbours = [mine.saturating_sub(1), (mine + 1).min(self.choices - 1)];
        neighbours.into_iter().chain(0..self.choices).all(|other| {
            made[seat.index()] = Some(other);
            !is_more(self.gross_profit(seat, round, &made, None), staying)
        })
    }

    fn joint_gross_profit(&self, round: u16, choices: &PerSeat<u8>) -> f64 {
        let made = as_made(choices);
        Seat::up_to(self.firms).map(|seat| self.gross_profit(seat, round, &made, None)).sum()
    }
}

fn as_made(choices: &PerSeat<u8>) -> PerSeat<Option<u8>> {
    choices.iter().copied().map(Some).collect()
}

/// Cents would be too coarse for a market of one customer, and a float's last digits must not decide.
fn is_more(profit: f64, than: f64) -> bool {
    profit - than > 1e-11 * profit.abs().max(than.abs())
}

fn first_with_most<T>(all: impl IntoIterator<Item = T>, profit: impl Fn(&T) -> f64) -> Option<T> {
    let rated = all.into_iter().map(|one| (profit(&one), one));
    rated.reduce(|best, next| if is_more(next.0, best.0) { next } else { best }).map(|(_, one)| one)
}
