//! The venture's blocks. They read the books through an [`Outlook`], which holds no rival's waiting plan.

use std::cmp::Ordering;

use super::decision::Decision;
use super::firm::Books;
use super::model::{amount, cents};
use super::outlook::Outlook;
use super::rules::Venture;
use super::targets::{self, Target};
use crate::engine::game::{Batch, Move};
use crate::engine::interpreter::{Block, Cursor, Exits, Run, Scores, Stop, about_position, comparison, yes_or_no};
use crate::engine::strategy::declaration::Arguments;

/// The score of the option that a block decides on.
const DECIDED: f64 = 100.0;
/// Each option further off loses this much, so that the nearest wins if that one is vetoed.
const STEP_AWAY: f64 = 10.0;

/// `None` if it is not known.
type Figure = fn(&Venture, Outlook<'_>) -> Option<f64>;

pub fn make(name: &str, arguments: &Arguments) -> Option<Box<dyn Block<Venture>>> {
    let setting = |decision| Box::new(Setting { decision, target: targets::of_block(decision, arguments) });
    Some(match name {
        "set-quality" => setting(Decision::Quality),
        "set-venture-price" => setting(Decision::Price),
        "set-advertising" => setting(Decision::Advertising),
        "set-capacity" => setting(Decision::Capacity),
        "set-loan" => setting(Decision::Loan),
        "deciding" => {
            let decision = Decision::named(arguments.word("what"))?;
            about_position(move |_: &Venture, books: &Books| yes_or_no(books.due == decision))
        }
        "in-market" => about_position(|game: &Venture, books| yes_or_no(game.outlook_in(books).me().is_in_market())),
        "market-size" => compared(arguments, |_, outlook| Some(outlook.maturity())),
        "my-finances" => compared(arguments, finances(arguments.word("what"))),
        "my-sales" => compared(arguments, sales(arguments.word("what"))),
        "venture-rivals" => compared(arguments, rivals(arguments.word("what"))),
        "round" if arguments.word("what") == "left" => compared(arguments, |game, outlook| game.quarters_left(outlook)),
        "round" => compared(arguments, |_, outlook| Some(outlook.quarter().into())),
        "profit-trend" => about_position(profit_trend),
        _ => return None,
    })
}

fn finances(what: &str) -> Figure {
    match what {
        "runway" => |_, outlook| Some(outlook.runway()),
        "cash" => |_, outlook| Some(amount(outlook.me().cash)),
        "debt" => |_, outlook| Some(outlook.last(Decision::Loan)),
        "credit-left" => |_, outlook| Some(outlook.credit() - outlook.last(Decision::Loan)),
        _ => |_, outlook| Some(amount(outlook.me().last.profit)),
    }
}

fn sales(what: &str) -> Figure {
    match what {
        "capacity-used" => |_, outlook| outlook.capacity_used(),
        "lost-sales" => |_, outlook| outlook.lost_sales(),
        "growth" => |_, outlook| outlook.growth(),
        "share" => |_, outlook| Some(outlook.share()),
        _ => |_, outlook| Some(outlook.awareness()),
    }
}

fn rivals(what: &str) -> Figure {
    match what {
        "cheapest" => |_, outlook| outlook.against_my_price(outlook.rivals_lowest(Decision::Price)),
        "average" => |_, outlook| outlook.against_my_price(outlook.rivals_average(Decision::Price)),
        "dearest" => |_, outlook| outlook.against_my_price(outlook.rivals_highest(Decision::Price)),
        "best-quality" => |_, outlook| outlook.rivals_highest(Decision::Quality),
        _ => |_, outlook| Some(outlook.rivals().count() as f64),
    }
}

/// To two decimals. A figure that is not known gives no.
fn compared(arguments: &Arguments, figure: Figure) -> Box<dyn Block<Venture>> {
    let holds = comparison(arguments);
    let value = cents(arguments.number("value"));
    about_position(move |game: &Venture, books| {
        yes_or_no(figure(game, game.outlook_in(books)).is_some_and(|figure| holds(cents(figure).cmp(&value))))
    })
}

fn profit_trend(game: &Venture, books: &Books) -> usize {
    let me = game.outlook_in(books).me();
    match me.last.profit.cmp(&me.profit_before_last) {
        Ordering::Greater if books.quarters >= 2 => 0,
        Ordering::Less if books.quarters >= 2 => 1,
        _ => 2,
    }
}

/// Replaces the score while its own decision is due, and does nothing otherwise.
struct Setting {
    decision: Decision,
    target: Target,
}

impl Setting {
    fn wanted(&self, game: &Venture, books: &Books) -> Option<Move> {
        (books.due == self.decision).then(|| self.decision.move_for((self.target)(game.outlook_in(books))))
    }
}

fn score(rated: Move, wanted: Move) -> f64 {
    DECIDED - STEP_AWAY * f64::from(rated.0.abs_diff(wanted.0))
}

impl Block<Venture> for Setting {
    fn run(&self, game: &Venture, at: &Cursor<Venture>, run: &mut Run<'_>) -> Result<usize, Stop> {
        if let Some(wanted) = self.wanted(game, &at.state) {
            run.score = score(at.current, wanted);
        }
        Ok(0)
    }

    fn run_all(
        &self,
        game: &Venture,
        at: &Cursor<Venture>,
        batch: Batch,
        scores: &mut Scores,
        _: &mut Run<'_>,
    ) -> Exits {
        if let Some(wanted) = self.wanted(game, &at.state) {
            for place in batch.places {
                scores[place] = score(batch.move_at(place), wanted);
            }
        }
        let mut exits = Exits::default();
        exits[0] = batch.places;
        exits
    }
}
