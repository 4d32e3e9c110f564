//! How a decision is written: `q3 p52 a4000 c600 b0` is one firm's quarter.

use super::decision::Decision;
use super::firm::Books;
use super::rules::Venture;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, Notation};

impl Notation for Venture {
    fn name(&self, named: Move) -> String {
        let (decision, deal) = self.deal(named);
        format!("{}{}", decision.letter(), deal.name(|option| self.model.steps(decision).name(option)))
    }

    /// The letter may be left out, since the order says which decision is due.
    fn moves_meant_by(&self, books: &Books, word: &str) -> Vec<Move> {
        let word = word.to_lowercase();
        let option = self.model.steps(books.due).named(word.strip_prefix(books.due.letter()).unwrap_or(&word));
        option.map(|option| books.due.move_for(option)).into_iter().collect()
    }
}

impl Venture {
    /// An option for reading, without its decision.
    pub(super) fn label(&self, decision: Decision, option: u8) -> String {
        let steps = self.model.steps(decision);
        match decision {
            Decision::Price => self.scenario.price(steps.value(option)),
            Decision::Advertising | Decision::Loan => self.scenario.money(steps.value(option)),
            Decision::Quality | Decision::Capacity => steps.name(option),
        }
    }

    /// Such as "Capacity 600".
    pub(super) fn move_in_words(&self, named: Move) -> Text {
        let (decision, deal) = self.deal(named);
        text!("venture-option", decision = decision.title(), option = self.label(decision, deal.meant))
    }
}
