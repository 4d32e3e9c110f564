//! What the firm that is to move knows: the settled rounds, and the market as it was in the last of them.

use crate::engine::game::{Game, Move, PerSeat, Seat};
use crate::games::business::firm::{Firm, rivals_of};
use crate::games::business::rules::{Books, Business};

#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub(super) game: &'a Business,
    pub(super) seat: Seat,
    /// Those that are settled. A shock comes as a surprise, so the market's figures are this round's too.
    pub(super) rounds: u16,
    pub(super) me: &'a Firm,
    firms: &'a [Firm],
    noise: i8,
    /// The one that is being rated.
    pub(super) choice: u8,
}

impl<'a> Sight<'a> {
    pub fn of(game: &'a Business, books: &'a Books, candidate: Move) -> Self {
        let seat = game.mover(books);
        let firms = &books.firms[..];
        let choice = game.codes.deal(candidate).meant;
        Self { game, seat, rounds: books.rounds, me: &firms[seat.index()], firms, noise: books.noise, choice }
    }

    pub(super) fn rating(self, candidate: Move) -> Self {
        Self { choice: self.game.codes.deal(candidate).meant, ..self }
    }

    /// The price or the quantity that is being rated.
    pub(super) fn value(&self) -> f64 {
        self.game.economy.value(self.choice)
    }

    fn rivals(&self) -> impl Iterator<Item = &'a Firm> + Clone + use<'a> {
        rivals_of(self.seat.index(), self.firms, |rival| !rival.is_bust).map(|(_, rival)| rival)
    }

    pub(super) fn rivals_in_business(&self) -> usize {
        self.rivals().filter(|rival| !rival.is_bust).count()
    }

    fn mean_of_rivals(&self, figure: impl Fn(&Firm) -> f64) -> f64 {
        let (sum, count) = self.rivals().fold((0.0, 0.0), |(sum, count), rival| (sum + figure(rival), count + 1.0));
        sum / count
    }

    /// In the dilemma, which has two firms.
    pub(super) fn rival(&self) -> &'a Firm {
        &self.firms[self.seat.other().index()]
    }

    pub(super) fn last_choice(&self, firm: &Firm) -> Option<u8> {
        (self.rounds > 0).then_some(firm.last_choice)
    }

    /// The price or the quantity at a place among the choices. Before the first round there is none to look back on.
    fn past_value(&self, place: f64) -> Option<f64> {
        (self.rounds > 0).then(|| self.game.economy.steps.value_at(place))
    }

    pub(super) fn my_last(&self) -> Option<f64> {
        self.past_value(self.me.last_choice.into())
    }

    pub(super) fn rivals_last(&self) -> Option<f64> {
        self.past_value(self.mean_of_rivals(|rival| rival.last_choice.into()))
    }

    pub(super) fn rivals_least(&self) -> Option<f64> {
        self.past_value(self.rivals().map(|rival| rival.last_choice).min()?.into())
    }

    pub(super) fn rivals_most(&self) -> Option<f64> {
        self.past_value(self.rivals().map(|rival| rival.last_choice).max()?.into())
    }

    /// Of quantities.
    pub(super) fn rivals_total(&self) -> Option<f64> {
        self.past_value(self.rivals().map(|rival| f64::from(rival.last_choice)).sum())
    }

    pub(super) fn rivals_over_all_rounds(&self) -> Option<f64> {
        self.past_value(self.mean_of_rivals(|rival| rival.sum_of_choices.into()) / f64::from(self.rounds))
    }

    /// What my customers paid in the last round.
    pub(super) fn last_price(&self) -> Option<f64> {
        let made: PerSeat<Option<u8>> =
            self.firms.iter().map(|firm| (!firm.sat_out).then_some(firm.last_choice)).collect();
        self.game.economy.price_paid(self.seat, self.rounds, &made, self.noise).filter(|_| self.rounds > 0)
    }

    pub(super) fn cost(&self) -> f64 {
        self.game.economy.cost(self.seat, self.rounds)
    }

    /// Every firm's choice, if the rivals choose as they last did. In the first round, they choose `opening`.
    fn if_rivals_stay(&self, mine: u8, opening: u8) -> PerSeat<Option<u8>> {
        let mut choices: PerSeat<Option<u8>> = self.firms.iter().map(|_| None).collect();
        for (seat, rival) in rivals_of(self.seat.index(), self.firms, |rival| !rival.is_bust) {
            choices[seat] = (!rival.sat_out).then(|| self.last_choice(rival).unwrap_or(opening));
        }
        choices[self.seat.index()] = Some(mine);
        choices
    }

    fn gross_profit_if_rivals_stay(&self, mine: u8, opening: u8) -> f64 {
        let before = (self.rounds > 0).then_some(self.firms);
        self.game.economy.gross_profit(self.seat, self.rounds, &self.if_rivals_stay(mine, opening), before)
    }

    pub fn profit_if_rivals_stay(&self, opening: u8) -> f64 {
        let economy = &self.game.economy;
        // Customers who choose may be counted as one whole, and then cents cannot tell the best price.
        let parts = if economy.customers_choose() { 1e6 } else { 100.0 };
        ((self.gross_profit_if_rivals_stay(self.choice, opening) - economy.fixed_cost) * parts).round() / parts
    }

    /// The least choice that earns most if the rivals stay.
    pub(super) fn best_reply(&self) -> Option<f64> {
        let profit = |mine: u8| self.gross_profit_if_rivals_stay(mine, 0);
        // Profit rises to one peak and never rises again, so halving finds it.
        let (mut low, mut high) = (0, self.game.economy.choices - 1);
        while low < high {
            let middle = low + (high - low) / 2;
            if profit(middle + 1) > profit(middle) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        self.past_value(low.into())
    }

    /// In per cent. With no sales at all, it is even.
    pub(super) fn market_share(&self) -> f64 {
        let all: i64 = self.firms.iter().map(|firm| firm.last.sales).sum();
        if all == 0 { 100.0 / self.firms.len() as f64 } else { 100.0 * self.me.last.sales as f64 / all as f64 }
    }

    /// Among the firms that traded in the last round.
    pub(super) fn even_share(&self) -> f64 {
        if self.firms.iter().all(|firm| firm.last.sales == 0) {
            return self.market_share();
        }
        let traded = self.firms.iter().filter(|firm| !firm.sat_out).count();
        100.0 / traded.max(1) as f64
    }

    pub(super) fn cash(&self, firm: &Firm) -> f64 {
        (self.game.cash_in_cents.unwrap_or(0) + firm.cents) as f64 / 100.0
    }

    pub(super) fn rivals_cash(&self) -> f64 {
        self.mean_of_rivals(|rival| self.cash(rival))
    }

    /// With the round under way. `None` if the end is uncertain.
    pub(super) fn rounds_left(&self) -> Option<f64> {
        let [fewest, most] = self.game.rounds;
        (fewest == most).then(|| f64::from(most - self.rounds))
    }
}
