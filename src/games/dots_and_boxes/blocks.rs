//! The blocks that only dots and boxes has.

use super::DotsAndBoxes;
use crate::engine::game::{Batch, Bits, Game};
use crate::engine::interpreter::{
    Block, Change, Cursor, Exits, Run, Scores, Stop, comparison, question, split, yes_or_no,
};
use crate::engine::strategy::declaration::Arguments;

type At = Cursor<DotsAndBoxes>;

pub fn make(name: &str, arguments: &Arguments) -> Option<Box<dyn Block<DotsAndBoxes>>> {
    Some(match name {
        "closes-box" => Box::new(IsAmong(DotsAndBoxes::closing)),
        "third-side" => Box::new(IsAmong(DotsAndBoxes::third_sides)),
        "chain-given" => Box::new(ChainGiven { points: arguments.number("points") }),
        "safe-moves" => counting(arguments, |game, drawn| game.safe(drawn).0.count_ones()),
        "long-chains" => counting(arguments, DotsAndBoxes::long_chains),
        "double-deal" => {
            question(|game, at: &At| line(game, at).is_some_and(|line| game.is_double_deal(at.state.drawn(), line)))
        }
        _ => return None,
    })
}

/// The current move, unless it has been drawn already.
fn line(game: &DotsAndBoxes, at: &At) -> Option<usize> {
    game.is_legal(&at.state, at.current).then_some(at.current.0.into())
}

fn counting(arguments: &Arguments, count: fn(&DotsAndBoxes, u64) -> u32) -> Box<dyn Block<DotsAndBoxes>> {
    let is_after = arguments.word("when") == "after";
    let value = arguments.number("value") as u32;
    let holds = comparison(arguments);
    let remainder = ["even", "odd"].iter().position(|word| *word == arguments.word("is"));
    question(move |game, at: &At| {
        let mut drawn = at.state.drawn();
        if is_after && let Some(line) = line(game, at) {
            drawn |= 1 << line;
        }
        let count = count(game, drawn);
        remainder.map_or(holds(count.cmp(&value)), |remainder| count as usize % 2 == remainder)
    })
}

struct IsAmong(fn(&DotsAndBoxes, u64) -> Bits);

impl Block<DotsAndBoxes> for IsAmong {
    fn run(&self, game: &DotsAndBoxes, at: &At, _: &mut Run<'_>) -> Result<usize, Stop> {
        Ok(yes_or_no(line(game, at).is_some_and(|line| self.0(game, at.state.drawn()).0 >> line & 1 == 1)))
    }

    fn run_all(&self, game: &DotsAndBoxes, at: &At, batch: Batch, _: &mut Scores, _: &mut Run<'_>) -> Exits {
        split(batch, Bits(batch.places.0 & self.0(game, at.state.drawn()).0))
    }
}

struct ChainGiven {
    points: f64,
}

impl Block<DotsAndBoxes> for ChainGiven {
    fn run(&self, game: &DotsAndBoxes, at: &At, run: &mut Run<'_>) -> Result<usize, Stop> {
        let boxes = line(game, at).map_or(0, |line| game.given(at.state.drawn(), line));
        if boxes > 0 {
            Change::Add(-self.points * f64::from(boxes)).apply(&mut run.score);
        }
        Ok(boxes.min(3) as usize)
    }
}
