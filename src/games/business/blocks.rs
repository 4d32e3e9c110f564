//! The blocks in business words. They read the books through a [`Sight`], which holds only settled rounds.

use std::cmp::Ordering;

use super::firm::{Deed, Firm, rivals_of};
use super::rules::{Books, Business};
use super::trade::Trade;
use crate::engine::game::{Game, Move, PerSeat, Seat};
use crate::engine::interpreter::{Block, Change, Cursor, Run, Stop, comparison, question, scoring};
use crate::engine::strategy::declaration::Arguments;

/// The score of the choice that a block decides on.
const DECIDED: f64 = 100.0;
/// Each price further off loses this much, so that the nearest wins if that one is vetoed.
const STEP_AWAY: f64 = 10.0;

/// What the firm that is to move knows.
pub struct Sight<'a> {
    game: &'a Business,
    seat: Seat,
    /// Those that are settled.
    rounds: u16,
    me: &'a Firm,
    firms: &'a [Firm],
    choice: u8,
}

impl<'a> Sight<'a> {
    pub fn of(game: &'a Business, books: &'a Books, candidate: Move) -> Self {
        let seat = game.mover(books);
        let firms = &books.firms[..];
        Self {
            game,
            seat,
            rounds: books.rounds,
            me: &firms[seat.index()],
            firms,
            choice: game.codes.deal(candidate).meant,
        }
    }

    fn rivals(&self) -> impl Iterator<Item = &'a Firm> + Clone + use<'a> {
        rivals_of(self.seat.index(), self.firms, |rival| !rival.is_bust).map(|(_, rival)| rival)
    }

    fn mean_of_rivals(&self, figure: impl Fn(&Firm) -> f64) -> f64 {
        self.rivals().map(figure).sum::<f64>() / self.rivals().count() as f64
    }

    /// In the dilemma, which has two firms.
    fn rival(&self) -> &'a Firm {
        &self.firms[self.seat.other().index()]
    }

    fn rivals_last(&self) -> Option<f64> {
        (self.rounds > 0).then(|| self.mean_of_rivals(|rival| self.game.economy.value(rival.last_choice)))
    }

    fn price(&self) -> f64 {
        self.game.economy.value(self.choice)
    }

    fn last(&self, firm: &Firm) -> Option<u8> {
        (self.rounds > 0).then_some(firm.last_choice)
    }

    fn last_price(&self, firm: &Firm) -> Option<f64> {
        self.last(firm).map(|choice| self.game.economy.value(choice))
    }

    fn rival_average(&self) -> Option<f64> {
        let place = || self.mean_of_rivals(|rival| rival.sum_of_choices.into()) / f64::from(self.rounds);
        (self.rounds > 0).then(|| self.game.economy.steps.value_at(place()))
    }

    /// As in the last round, since a shock comes as a surprise.
    fn cost(&self) -> f64 {
        self.game.economy.cost(self.seat, self.rounds)
    }

    /// If the rivals choose as they last did. In the first round, they are taken to choose `opening`.
    pub fn profit_if_rivals_stay(&self, opening: u8) -> f64 {
        let expected = |firm: &Firm| (!firm.sat_out).then(|| self.last(firm).unwrap_or(opening));
        let mut choices: PerSeat<Option<u8>> = self.firms.iter().map(expected).collect();
        choices[self.seat.index()] = Some(self.choice);
        let before = (self.rounds > 0).then_some(self.firms);
        self.game.economy.earnings(self.seat, self.rounds, &choices, 0, before).cents as f64 / 100.0
    }

    /// In per cent. With no sales at all, it is even.
    fn market_share(&self) -> f64 {
        let all: i64 = self.firms.iter().map(|firm| firm.last.sales).sum();
        if all == 0 { 100.0 / self.firms.len() as f64 } else { 100.0 * self.me.last.sales as f64 / all as f64 }
    }

    fn cash(&self, firm: &Firm) -> f64 {
        (self.game.cash_in_cents.unwrap_or(0) + firm.cents) as f64 / 100.0
    }

    /// With the round under way. `None` if the end is uncertain.
    fn rounds_left(&self) -> Option<f64> {
        let [fewest, most] = self.game.rounds;
        (fewest == most).then(|| f64::from(most - self.rounds))
    }

    /// For scripts. What is not known yet is -1.
    pub fn figures(&self) -> Vec<(&'static str, f64)> {
        let figures = [
            ("choice", Some(self.price())),
            ("my_last", self.last_price(self.me)),
            ("rival_last", self.rivals_last()),
            ("rival_average", self.rival_average()),
            ("rounds_left", self.rounds_left()),
            ("cost", Some(self.cost())),
            ("share", Some(self.market_share())),
            ("last_profit", Some(self.me.last.cents as f64 / 100.0)),
            ("cash", Some(self.cash(self.me))),
            ("rival_cash", Some(self.mean_of_rivals(|rival| self.cash(rival)))),
        ];
        figures.map(|(name, figure)| (name, figure.unwrap_or(-1.0))).into()
    }
}

pub fn make(name: &str, arguments: &Arguments) -> Option<Box<dyn Block<Business>>> {
    let number = |name| arguments.number(name);
    let is_mine = || arguments.word("whose") == "mine";
    let window = || number("rounds") as usize;
    Some(match name {
        "set-price" => set_price(arguments),
        "choose" => choose(arguments),
        "expected-profit" => {
            let weight = number("weight");
            let opening = number("opening");
            scoring(move |game: &Business, at| {
                let sight = Sight::of(game, &at.state, at.current);
                weight * sight.profit_if_rivals_stay(game.economy.steps.nearest(opening))
            })
        }
        "margin" => compared(arguments, |sight| Some(sight.price() - sight.cost())),
        "rival-price" => compared(arguments, |sight| sight.rivals_last()),
        "market-share" => compared(arguments, |sight| Some(sight.market_share())),
        "cash" => {
            let is_mine = is_mine();
            compared(arguments, move |sight| {
                Some(if is_mine { sight.cash(sight.me) } else { sight.mean_of_rivals(|rival| sight.cash(rival)) })
            })
        }
        "round" if arguments.word("what") == "left" => compared(arguments, |sight| sight.rounds_left()),
        "round" => compared(arguments, |sight| Some(f64::from(sight.rounds + 1))),
        "was-undercut" => counted(Deed::Undercut, false, window(), 1),
        "last-choice" => counted(Deed::Cooperated, is_mine(), 1, 1),
        "how-often" => counted(Deed::named(arguments.word("what"))?, false, window(), number("times") as usize),
        "choice-count" => counted(Deed::named(arguments.word("what"))?, is_mine(), window(), number("times") as usize),
        "profit-trend" => Box::new(Trend),
        _ => return None,
    })
}

fn set_price(arguments: &Arguments) -> Box<dyn Block<Business>> {
    let [price, plus, opening] = ["price", "plus", "opening"].map(|name| arguments.number(name));
    let anchor: fn(&Sight<'_>) -> Option<f64> = match arguments.word("to") {
        "rival-last" => |sight| sight.rivals_last(),
        "rival-average" => |sight| sight.rival_average(),
        "my-last" => |sight| sight.last_price(sight.me),
        "my-cost" => |sight| Some(sight.cost()),
        _ => return Box::new(Decision(move |sight: &Sight<'_>| sight.game.economy.steps.nearest(price))),
    };
    Box::new(Decision(move |sight: &Sight<'_>| {
        sight.game.economy.steps.nearest(anchor(sight).map_or(opening, |anchor| anchor + plus))
    }))
}

fn choose(arguments: &Arguments) -> Box<dyn Block<Business>> {
    let opening = u8::from(arguments.word("first") == "defect");
    let rule: fn(&Sight<'_>) -> Option<u8> = match arguments.word("to") {
        "cooperate" => |_| Some(0),
        "defect" => |_| Some(1),
        "copy-rival" => |sight| sight.last(sight.rival()),
        "oppose-rival" => |sight| sight.last(sight.rival()).map(|last| 1 - last),
        "repeat-mine" => |sight| sight.last(sight.me),
        _ => |sight| sight.last(sight.me).map(|last| 1 - last),
    };
    Box::new(Decision(move |sight: &Sight<'_>| rule(sight).unwrap_or(opening)))
}

/// A figure that is not known gives no.
fn compared(
    arguments: &Arguments,
    figure: impl Fn(&Sight<'_>) -> Option<f64> + Send + Sync + 'static,
) -> Box<dyn Block<Business>> {
    let holds = comparison(arguments);
    let value = arguments.number("value");
    // To the cent, or a margin of 5 - 2.1 would not be equal to 2.9.
    let cents = |amount: f64| (amount * 100.0).round();
    question(move |game: &Business, at| {
        figure(&Sight::of(game, &at.state, at.current))
            .and_then(|figure| cents(figure).partial_cmp(&cents(value)))
            .is_some_and(holds)
    })
}

fn counted(deed: Deed, is_mine: bool, window: usize, times: usize) -> Box<dyn Block<Business>> {
    question(move |game: &Business, at| {
        let sight = Sight::of(game, &at.state, at.current);
        let witness = if is_mine { sight.rival() } else { sight.me };
        witness.times_seen(deed, window) >= times
    })
}

/// Replaces the score, so that the last such block on the way decides.
struct Decision<F>(F);

impl<F: Fn(&Sight<'_>) -> u8 + Send + Sync> Block<Business> for Decision<F> {
    fn run(&self, game: &Business, at: &Cursor<Business>, run: &mut Run<'_>) -> Result<usize, Stop> {
        let sight = Sight::of(game, &at.state, at.current);
        let step = if game.economy.trade == Trade::Dilemma { DECIDED } else { STEP_AWAY };
        Change::Set(DECIDED - step * f64::from(self.0(&sight).abs_diff(sight.choice))).apply(&mut run.score);
        Ok(0)
    }
}

struct Trend;

impl Block<Business> for Trend {
    fn run(&self, game: &Business, at: &Cursor<Business>, _: &mut Run<'_>) -> Result<usize, Stop> {
        let Sight { me, rounds, .. } = Sight::of(game, &at.state, at.current);
        Ok(match me.last.cents.cmp(&me.cents_before_last) {
            Ordering::Greater if rounds >= 2 => 0,
            Ordering::Less if rounds >= 2 => 1,
            _ => 2,
        })
    }
}
