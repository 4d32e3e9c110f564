//! The blocks that only tic-tac-toe has.

use std::sync::Arc;

use super::TicTacToe;
use super::cards::{Slips, allowed_by};
use super::invented::InventedCard;
use crate::engine::game::Move;
use crate::engine::interpreter::{Block, Change, Cursor, Run, Stop, question, yes_or_no};
use crate::engine::strategy::declaration::Arguments;
use crate::engine::strategy::knowledge::Knowledge;

pub fn make(name: &str, arguments: &Arguments) -> Option<Box<dyn Block<TicTacToe>>> {
    Some(match name {
        "rule-card" => {
            let card = arguments.number("card") as u8;
            question(move |_: &TicTacToe, at| allowed_by(card, &at.state).any(|place| Move::at(place) == at.current))
        }
        InventedCard::BLOCK => {
            let card = InventedCard::from_parameters(|name| arguments.find_word(name));
            question(move |_: &TicTacToe, at| card.allowed(&at.state).any(|place| Move::at(place) == at.current))
        }
        "in-bag" => Box::new(InBag {
            slips: if arguments.word("bag") == "cards" { Slips::Cards } else { Slips::Squares },
            points: arguments.number("points"),
            knowledge: arguments.knowledge(),
        }),
        _ => return None,
    })
}

struct InBag {
    slips: Slips,
    points: f64,
    knowledge: Arc<Knowledge>,
}

impl Block<TicTacToe> for InBag {
    fn run(&self, _: &TicTacToe, at: &Cursor<TicTacToe>, run: &mut Run<'_>) -> Result<usize, Stop> {
        // A board that it has never met has a full bag.
        let bag = self.knowledge.get(self.slips.table(), || self.slips.key(&at.state)).unwrap_or(&[1; 10]);
        let copies = self.slips.support(bag.iter().copied(), &at.state, at.current);
        Change::Add(self.points * f64::from(copies)).apply(&mut run.score);
        Ok(yes_or_no(copies > 0))
    }
}
