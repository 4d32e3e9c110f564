//! The blocks in business words. They read the books through a [`Sight`], which holds only settled rounds.

mod figures;
mod questions;
mod scores;
mod sight;
mod target;
#[cfg(test)]
mod tests;

pub use sight::Sight;

use super::firm::Deed;
use super::rules::Business;
use crate::engine::interpreter::Block;
use crate::engine::strategy::declaration::Arguments;
use questions::{against_target, against_value, counted};

pub fn make(name: &str, arguments: &Arguments) -> Option<Box<dyn Block<Business>>> {
    let is_mine = || arguments.word("whose") == "mine";
    let deed = || Deed::named(arguments.word("what"));
    let window = || arguments.number("rounds") as usize;
    let times = || arguments.number("times") as usize;
    Some(match name {
        "set-price" => scores::set_to(arguments, "price"),
        "set-quantity" => scores::set_to(arguments, "quantity"),
        "choose" => scores::choose(arguments),
        "expected-profit" | "quantity-profit" => scores::expected_profit(arguments),
        "margin" => questions::margin(arguments),
        "this-price" | "this-quantity" => questions::this_choice(arguments),
        "rival-price" | "rival-quantity" => against_target(arguments, target::figure_named(arguments.word("which"))?),
        "market-price" => against_value(arguments, |sight| sight.last_price()),
        "market-share" => questions::market_share(arguments),
        "cash" if is_mine() => against_value(arguments, |sight| Some(sight.cash(sight.me))),
        "cash" => against_value(arguments, |sight| Some(sight.rivals_cash())),
        "round" if arguments.word("what") == "left" => against_value(arguments, |sight| sight.rounds_left()),
        "round" => against_value(arguments, |sight| Some(f64::from(sight.rounds + 1))),
        "was-undercut" => counted(Deed::Undercut, false, window(), 1),
        "last-choice" => counted(Deed::Cooperated, is_mine(), 1, 1),
        "how-often" | "rival-offers" => counted(deed()?, false, window(), times()),
        "choice-count" => counted(deed()?, is_mine(), window(), times()),
        "profit-trend" => questions::profit_trend(),
        _ => return None,
    })
}
