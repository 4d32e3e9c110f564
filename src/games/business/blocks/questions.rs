//! The blocks that ask about the market.

use std::cmp::Ordering;

use super::sight::Sight;
use super::target::{Amount, Figure, Offset};
use crate::engine::game::{Batch, Bits, Move};
use crate::engine::interpreter::{
    Block, Cursor, Exits, Run, Scores, Stop, about_position, comparison, split, yes_or_no,
};
use crate::engine::strategy::declaration::Arguments;
use crate::games::business::firm::Deed;
use crate::games::business::rules::Business;

/// Figures are compared after rounding to so many parts of 1, or a margin of 5 - 2.1 would not be equal to 2.9.
const HUNDREDTHS: f64 = 100.0;
/// As fine as a price step can be.
const PRICE_PARTS: f64 = 10_000.0;
/// For the questions that have one answer for all choices.
const ANY_CHOICE: Move = Move(0);

/// The `is` parameter. A figure that is not known gives no.
#[derive(Clone, Copy)]
struct Comparison {
    holds: fn(Ordering) -> bool,
    parts: f64,
}

impl Comparison {
    fn of(arguments: &Arguments, parts: f64) -> Self {
        Self { holds: comparison(arguments), parts }
    }

    fn between(self, figure: Option<f64>, other: Option<f64>) -> bool {
        let (Some(figure), Some(other)) = (figure, other) else { return false };
        (figure * self.parts).round().partial_cmp(&(other * self.parts).round()).is_some_and(self.holds)
    }
}

fn asking(holds: impl Fn(&Sight<'_>) -> bool + Send + Sync + 'static) -> Box<dyn Block<Business>> {
    about_position(move |game: &Business, books| yes_or_no(holds(&Sight::of(game, books, ANY_CHOICE))))
}

/// What the parameters `than`, `value`, `plus` and `unit` name.
fn target(arguments: &Arguments) -> impl Fn(&Sight<'_>) -> Option<f64> + Send + Sync + use<> {
    let (amount, offset) = (Amount::read(arguments, "than", "value"), Offset::read(arguments));
    move |sight: &Sight<'_>| offset.applied_to(amount, sight)
}

pub fn against_value(arguments: &Arguments, figure: Figure) -> Box<dyn Block<Business>> {
    let (comparison, value) = (Comparison::of(arguments, HUNDREDTHS), arguments.number("value"));
    asking(move |sight| comparison.between(figure(sight), Some(value)))
}

pub fn against_target(arguments: &Arguments, figure: Figure) -> Box<dyn Block<Business>> {
    let (comparison, target) = (Comparison::of(arguments, PRICE_PARTS), target(arguments));
    asking(move |sight| comparison.between(figure(sight), target(sight)))
}

pub fn market_share(arguments: &Arguments) -> Box<dyn Block<Business>> {
    if arguments.word("than") == "number" {
        return against_value(arguments, |sight| Some(sight.market_share()));
    }
    let comparison = Comparison::of(arguments, HUNDREDTHS);
    asking(move |sight| comparison.between(Some(sight.market_share()), Some(sight.even_share())))
}

pub fn counted(deed: Deed, is_mine: bool, window: usize, times: usize) -> Box<dyn Block<Business>> {
    asking(move |sight| {
        let witness = if is_mine { sight.rival() } else { sight.me };
        witness.times_seen(deed, window) >= times
    })
}

pub fn profit_trend() -> Box<dyn Block<Business>> {
    about_position(|game: &Business, books| {
        let Sight { me, rounds, .. } = Sight::of(game, books, ANY_CHOICE);
        match me.last.cents.cmp(&me.cents_before_last) {
            Ordering::Greater if rounds >= 2 => 0,
            Ordering::Less if rounds >= 2 => 1,
            _ => 2,
        }
    })
}

pub fn margin(arguments: &Arguments) -> Box<dyn Block<Business>> {
    let value = arguments.number("value");
    let target = move |sight: &Sight<'_>| Some(sight.cost() + value);
    Box::new(AboutChoice { comparison: Comparison::of(arguments, PRICE_PARTS), target })
}

pub fn this_choice(arguments: &Arguments) -> Box<dyn Block<Business>> {
    Box::new(AboutChoice { comparison: Comparison::of(arguments, PRICE_PARTS), target: target(arguments) })
}

/// Compares the price or the quantity that is being rated.
struct AboutChoice<Target> {
    comparison: Comparison,
    target: Target,
}

impl<Target: Fn(&Sight<'_>) -> Option<f64> + Send + Sync> Block<Business> for AboutChoice<Target> {
    fn run(&self, game: &Business, at: &Cursor<Business>, _: &mut Run<'_>) -> Result<usize, Stop> {
        let sight = Sight::of(game, &at.state, at.current);
        Ok(yes_or_no(self.comparison.between(Some(sight.value()), (self.target)(&sight))))
    }

    fn run_all(&self, game: &Business, at: &Cursor<Business>, batch: Batch, _: &mut Scores, _: &mut Run<'_>) -> Exits {
        let sight = Sight::of(game, &at.state, at.current);
        let target = (self.target)(&sight);
        let mut yes = Bits(0);
        for place in batch.places {
            let value = sight.rating(batch.move_at(place)).value();
            yes.0 |= u64::from(self.comparison.between(Some(value), target)) << place;
        }
        split(batch, yes)
    }
}
