//! The blocks that give points to the choices.

use super::sight::Sight;
use super::target::{Amount, Offset};
use crate::engine::game::Batch;
use crate::engine::interpreter::{Block, Change, Cursor, Exits, Run, Scores, Stop};
use crate::engine::strategy::declaration::Arguments;
use crate::games::business::economy::Kind;
use crate::games::business::rules::Business;

/// The score of the choice that a block decides on.
const DECIDED: f64 = 100.0;
/// Each step further off loses this much, so that the nearest wins if that one is vetoed.
const STEP_AWAY: f64 = 10.0;

/// `set-price` and `set-quantity`. `number` is the parameter with the plain number.
pub fn set_to(arguments: &Arguments, number: &str) -> Box<dyn Block<Business>> {
    let [wanted, at_first] =
        [("to", number), ("first", "opening")].map(|(choice, number)| Amount::read(arguments, choice, number));
    let offset = Offset::read(arguments);
    deciding(move |sight| {
        let value = offset.applied_to(wanted, sight).or_else(|| offset.applied_to(at_first, sight));
        sight.game.economy.steps.nearest(value.unwrap_or_default())
    })
}

pub fn choose(arguments: &Arguments) -> Box<dyn Block<Business>> {
    let opening = u8::from(arguments.word("first") == "defect");
    let rule: fn(&Sight<'_>) -> Option<u8> = match arguments.word("to") {
        "cooperate" => |_| Some(0),
        "defect" => |_| Some(1),
        "copy-rival" => |sight| sight.last_choice(sight.rival()),
        "oppose-rival" => |sight| sight.last_choice(sight.rival()).map(|last| 1 - last),
        "repeat-mine" => |sight| sight.last_choice(sight.me),
        _ => |sight| sight.last_choice(sight.me).map(|last| 1 - last),
    };
    deciding(move |sight| rule(sight).unwrap_or(opening))
}

pub fn expected_profit(arguments: &Arguments) -> Box<dyn Block<Business>> {
    let weight = arguments.number("weight");
    let at_first = Amount::read(arguments, "first", "opening");
    Box::new(Rating {
        find: move |sight: &Sight<'_>| sight.game.economy.steps.nearest(at_first.value(sight).unwrap_or_default()),
        rate: move |sight: &Sight<'_>, opening: u8| Change::Add(weight * sight.profit_if_rivals_stay(opening)),
    })
}

/// Replaces the score, so that the last such block on the way decides.
fn deciding(decide: impl Fn(&Sight<'_>) -> u8 + Send + Sync + 'static) -> Box<dyn Block<Business>> {
    let rate = |sight: &Sight<'_>, decided: u8| {
        let step = if sight.game.economy.kind == Kind::Dilemma { DECIDED } else { STEP_AWAY };
        Change::Set(DECIDED - step * f64::from(decided.abs_diff(sight.choice)))
    };
    Box::new(Rating { find: decide, rate })
}

/// It finds one choice that the position calls for, only once, and rates every choice with its help.
struct Rating<Find, Rate> {
    find: Find,
    rate: Rate,
}

impl<Find, Rate> Block<Business> for Rating<Find, Rate>
where
    Find: Fn(&Sight<'_>) -> u8 + Send + Sync,
    Rate: Fn(&Sight<'_>, u8) -> Change + Send + Sync,
{
    fn run(&self, game: &Business, at: &Cursor<Business>, run: &mut Run<'_>) -> Result<usize, Stop> {
        let sight = Sight::of(game, &at.state, at.current);
        (self.rate)(&sight, (self.find)(&sight)).apply(&mut run.score);
        Ok(0)
    }

    fn run_all(
        &self,
        game: &Business,
        at: &Cursor<Business>,
        batch: Batch,
        scores: &mut Scores,
        _: &mut Run<'_>,
    ) -> Exits {
        let sight = Sight::of(game, &at.state, at.current);
        let found = (self.find)(&sight);
        for place in batch.places {
            (self.rate)(&sight.rating(batch.move_at(place)), found).apply(&mut scores[place]);
        }
        let mut exits = Exits::default();
        exits[0] = batch.places;
        exits
    }
}
