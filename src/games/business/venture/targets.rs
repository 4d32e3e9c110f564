//! The options that the deciding blocks aim for, and those of a firm whose strategy says nothing.

use super::decision::Decision;
use super::model::amount;
use super::outlook::Outlook;
use crate::base::text::{Text, text};
use crate::engine::strategy::declaration::Arguments;

/// With no word from the strategy: the share of the customers who should know the firm.
pub const USUAL_AWARENESS: f64 = 0.6;
/// With no word from the strategy: for how many quarters of fixed costs it keeps cash.
const USUAL_RESERVE: f64 = 2.0;

/// Gives an option of one decision.
pub type Target = Box<dyn Fn(Outlook<'_>) -> u8 + Send + Sync>;

pub fn of_block(decision: Decision, arguments: &Arguments) -> Target {
    match decision {
        Decision::Quality => quality(arguments),
        Decision::Price => price(arguments),
        Decision::Advertising => advertising(arguments),
        Decision::Capacity => capacity(arguments),
        Decision::Loan => loan(arguments),
    }
}

fn nearest(decision: Decision, value: impl Fn(Outlook<'_>) -> f64 + Send + Sync + 'static) -> Target {
    Box::new(move |outlook| outlook.model.steps(decision).nearest(value(outlook)))
}

fn quality(arguments: &Arguments) -> Target {
    let [level, plus] = ["level", "plus"].map(|name| arguments.number(name));
    let anchor: fn(Outlook<'_>) -> Option<f64> = match arguments.word("to") {
        "best-rival" => |outlook| outlook.rivals_highest(Decision::Quality),
        "my-last" => |outlook| Some(outlook.last(Decision::Quality)),
        _ => return nearest(Decision::Quality, move |_| level),
    };
    nearest(Decision::Quality, move |outlook| anchor(outlook).map_or(outlook.last(Decision::Quality), |it| it + plus))
}

fn price(arguments: &Arguments) -> Target {
    let [price, percent, floor] = ["price", "percent", "floor"].map(|name| arguments.number(name));
    let to = arguments.word("to");
    let anchor: fn(Outlook<'_>) -> Option<f64> = match to {
        "number" => return nearest(Decision::Price, move |_| price),
        "my-cost" => return nearest(Decision::Price, move |outlook| outlook.unit_cost() * percent / 100.0),
        "my-last" => |outlook| Some(outlook.last(Decision::Price)),
        "cheapest" => |outlook| outlook.rivals_lowest(Decision::Price),
        "average" => |outlook| outlook.rivals_average(Decision::Price),
        "dearest" => |outlook| outlook.rivals_highest(Decision::Price),
        _ => |_| None,
    };
    let floor = if to == "worth" { 0.0 } else { floor };
    nearest(Decision::Price, move |outlook| {
        let anchor = anchor(outlook).unwrap_or_else(|| outlook.model.worth(outlook.me().waiting));
        (anchor * percent).max(outlook.unit_cost() * floor) / 100.0
    })
}

fn advertising(arguments: &Arguments) -> Target {
    let budget = arguments.number("amount");
    let share = arguments.number("percent") / 100.0;
    match arguments.word("to") {
        "awareness" => Box::new(move |outlook| advertising_for(outlook, share)),
        "revenue" => nearest(Decision::Advertising, move |outlook| share * outlook.revenue()),
        "cash" => nearest(Decision::Advertising, move |outlook| share * amount(outlook.me().cash)),
        _ => nearest(Decision::Advertising, move |_| budget),
    }
}

fn advertising_for(outlook: Outlook<'_>, awareness: f64) -> u8 {
    let missing = outlook.model.brand_for(awareness) - amount(outlook.me().brand);
    let budgets = outlook.model.steps(Decision::Advertising);
    budgets.nearest(missing.min(budgets.value(outlook.model.last_option(Decision::Advertising))))
}

fn capacity(arguments: &Arguments) -> Target {
    let units = arguments.number("units");
    let share = arguments.number("percent") / 100.0;
    let anchor: fn(Outlook<'_>) -> f64 = match arguments.word("to") {
        "expected-demand" => |outlook| outlook.expected_demand().into(),
        "last-demand" => |outlook| outlook.me().last.demand.into(),
        "my-last" => return Box::new(move |outlook| resized(outlook, share)),
        "nothing" => return Box::new(|_| 0),
        _ => return nearest(Decision::Capacity, move |_| units),
    };
    Box::new(move |outlook| capacity_for(outlook, share * anchor(outlook)))
}

/// At least one step, or a firm that has yet to sell would never begin.
fn capacity_for(outlook: Outlook<'_>, units: f64) -> u8 {
    outlook.model.steps(Decision::Capacity).nearest(units).max(1)
}

/// By one step at least, or a small firm could never grow by a fifth.
fn resized(outlook: Outlook<'_>, share: f64) -> u8 {
    let last = outlook.me().plan[Decision::Capacity];
    let nearest = capacity_for(outlook, share * outlook.last(Decision::Capacity));
    if nearest != last || share == 1.0 {
        nearest
    } else if share > 1.0 {
        (last + 1).min(outlook.model.last_option(Decision::Capacity))
    } else {
        (last - 1).max(1)
    }
}

fn loan(arguments: &Arguments) -> Target {
    let [loan, reserve, percent] = ["amount", "reserve", "percent"].map(|name| arguments.number(name));
    match arguments.word("to") {
        "need" => Box::new(move |outlook| outlook.loan_to_keep(reserve * outlook.model.fixed_cost)),
        "credit" => nearest(Decision::Loan, move |outlook| outlook.credit() * percent / 100.0),
        _ => nearest(Decision::Loan, move |_| loan),
    }
}

/// For the decision that is due.
pub fn fallback(outlook: Outlook<'_>) -> u8 {
    match outlook.books.due {
        due @ (Decision::Quality | Decision::Price) => outlook.me().plan[due],
        Decision::Advertising => advertising_for(outlook, USUAL_AWARENESS),
        Decision::Capacity => capacity_for(outlook, outlook.expected_demand().into()),
        Decision::Loan => outlook.loan_to_keep(USUAL_RESERVE * outlook.model.fixed_cost),
    }
}

pub fn fallback_in_words(outlook: Outlook<'_>) -> Text {
    let is_first = outlook.books.quarters == 0;
    let rule = match outlook.books.due {
        Decision::Quality if is_first => text!("venture-usual-first-quality"),
        Decision::Price if is_first => text!("venture-usual-first-price"),
        Decision::Quality | Decision::Price => text!("venture-usual-same"),
        Decision::Advertising => text!("venture-usual-advertising", percent = (100.0 * USUAL_AWARENESS) as u32),
        Decision::Capacity => text!("venture-usual-capacity", demand = outlook.expected_demand()),
        Decision::Loan => text!("venture-usual-loan", quarters = USUAL_RESERVE as u32),
    };
    text!("venture-usual", rule = rule)
}
